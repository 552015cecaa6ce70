package dev.sitrep.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusteringTest {
    private static final float[] EAST = {1, 0};
    private static final float[] NEAR_EAST = {0.96f, 0.28f};
    private static final float[] NORTH = {0, 1};

    /** Point i lies near axis {@code i % groups}. */
    private static float[][] blobs(int points, int groups, long seed) {
        Random random = new Random(seed);
        float[][] vectors = new float[points][groups + 3];
        for (int i = 0; i < points; i++) {
            for (int d = 0; d < vectors[i].length; d++) {
                vectors[i][d] = (float) (0.04 * random.nextGaussian() + (d == i % groups ? 1 : 0));
            }
            Vectors.normalise(vectors[i]);
        }
        return vectors;
    }

    private static float[] uniform(int points, float preference) {
        float[] values = new float[points];
        Arrays.fill(values, preference);
        return values;
    }

    private static int[] propagate(float[][] vectors, float... preference) {
        Clustering clustering = AffinityPropagation.clusterVectors(vectors, preference, 0.7, 500);
        assertThat(clustering.converged()).isTrue();
        assertThat(AffinityPropagation.cluster(Cosines.matrix(vectors), preference, 0.7, 500)
                        .exemplarOf())
                .isEqualTo(clustering.exemplarOf());
        return clustering.exemplarOf();
    }

    @ParameterizedTest
    @ValueSource(floats = {-5, 0, 1, 5})
    void eightCopiesOfASentenceMakeOneCluster(float preference) {
        float[][] copies = new float[8][];
        Arrays.setAll(copies, i -> VectorKind.MINILM.encoder(Models.shipped()).encode("The dam has failed."));
        assertThat(propagate(copies, uniform(8, preference))).containsOnly(0);
        assertThat(SingleLinkage.cluster(copies, 0).exemplarOf()).containsOnly(0);
    }

    @Test
    void theMostPreferredCopyStandsForTheOthers() {
        assertThat(propagate(new float[][] {EAST, NORTH, EAST, EAST}, 0.2f, 0.5f, 0.6f, 0.6f))
                .containsExactly(2, 1, 2, 2);
    }

    @Test
    void copiesPullTheExemplarTowardsThemselves() {
        assertThat(propagate(new float[][] {EAST, NEAR_EAST}, 0.55f, 0.5f)).containsOnly(0);
        assertThat(propagate(new float[][] {EAST, NEAR_EAST, NEAR_EAST, NEAR_EAST}, 0.55f, 0.5f, 0.5f, 0.5f))
                .containsOnly(1);
    }

    @Test
    void noPointOneOrTwo() {
        assertThat(propagate(new float[0][])).isEmpty();
        assertThat(SingleLinkage.cluster(new float[0][], 0.5).exemplarOf()).isEmpty();
        assertThat(propagate(new float[][] {EAST}, -1)).containsExactly(0);
        assertThat(propagate(new float[][] {EAST, NORTH}, 0.5f, 0.5f)).containsExactly(0, 1);
        assertThat(propagate(new float[][] {EAST, NEAR_EAST}, 0.5f, 0.5f)).containsExactly(0, 0);
        assertThat(propagate(new float[][] {EAST, NEAR_EAST}, 0.96f, 0.96f)).containsExactly(0, 0);
        assertThat(propagate(new float[][] {EAST, NORTH}, 0, 0)).containsExactly(0, 0);
    }

    @Test
    void vectorsOfZerosDoNoHarm() {
        assertThat(propagate(new float[][] {{0, 0}, EAST, {0, 0}}, uniform(3, 0.5f)))
                .containsExactly(0, 1, 0);
    }

    @Test
    void stoppingEarlyIsReportedAndStillGivesClusters() {
        float[][] vectors = blobs(50, 5, 1);
        Clustering stopped = AffinityPropagation.clusterVectors(vectors, uniform(50, -3), 0.7, 1);
        assertThat(stopped.converged()).isFalse();
        assertThat(stopped.exemplars()).hasSize(1);
        assertThat(AffinityPropagation.clusterVectors(vectors, uniform(50, -3), 0.7, 1)
                        .exemplarOf())
                .isEqualTo(stopped.exemplarOf());
    }

    @Test
    void refusesSettingsThatMakeNoSense() {
        float[][] one = {{1}};
        assertThatThrownBy(() -> AffinityPropagation.cluster(one, new float[1], 1, 9))
                .hasMessageContaining("damping");
        assertThatThrownBy(() -> AffinityPropagation.cluster(one, new float[] {Float.NaN}, 0.7, 9))
                .hasMessageContaining("NaN");
    }

    @Test
    void partsKeepWellSeparatedGroupsWhole() {
        Clustering clustering = AffinityPropagation.clusterVectors(blobs(1200, 24, 2), uniform(1200, 0), 0.9, 500, 300);
        assertThat(clustering.exemplars()).hasSize(24);
        assertThat(IntStream.range(0, 1200)).allMatch(i -> clustering.exemplarOf()[i] % 24 == i % 24);
    }

    @Test
    void oneThreadAndTwoAgree() {
        float[][] vectors = blobs(1000, 7, 3);
        List<int[][]> answers = new ArrayList<>();
        for (int threads = 1; threads <= 2; threads++) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            answers.add(pool.submit(() -> new int[][] {
                        AffinityPropagation.clusterVectors(vectors, uniform(1000, 0.9f), 0.7, 100, 700)
                                .exemplarOf(),
                        SingleLinkage.cluster(vectors, 0.002).exemplarOf()
                    })
                    .join());
            pool.shutdown();
        }
        assertThat(answers.get(0)).isDeepEqualTo(answers.get(1));
    }

    @Test
    void singleLinkageChainsAndChoosesTheMiddle() {
        float[][] vectors = {EAST, {0.8f, 0.6f}, NEAR_EAST, NORTH};
        assertThat(SingleLinkage.cluster(vectors, 0.1).exemplarOf()).containsExactly(2, 2, 2, 3);
    }

    @Test
    void cosinesAreTheDotProductsAndSymmetric() {
        float[][] vectors = blobs(700, 6, 4);
        float[][] matrix = Cosines.matrix(vectors);
        for (int i = 0; i < 700; i += 13) {
            for (int k = 0; k < 700; k += 7) {
                assertThat(matrix[i][k])
                        .isEqualTo(matrix[k][i])
                        .isCloseTo(Vectors.dot(vectors[i], vectors[k]), within(1e-6f));
            }
        }
        assertThat(Cosines.median(new float[][] {EAST, NEAR_EAST, NORTH})).isEqualTo(0.28f);
    }

    @Property(tries = 40, seed = "1")
    void everyPointJoinsItsNearestExemplar(
            @ForAll @IntRange(min = 1, max = 120) int points,
            @ForAll @IntRange(min = 1, max = 150) int denseLimit,
            @ForAll long seed) {
        float[][] vectors = blobs(points, 5, seed);
        float[][] cosines = Cosines.matrix(vectors);
        Clustering clustering = AffinityPropagation.clusterVectors(vectors, uniform(points, 0.5f), 0.7, 60, denseLimit);
        for (int i = 0; i < points; i++) {
            float[] row = cosines[i];
            assertThat(clustering.exemplarOf()[i]).isEqualTo(Members.best(clustering.exemplars(), k -> row[k]));
        }
    }
}
