package dev.sitrep.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sitrep.internal.semantic.Vectors;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The answers of scikit-learn and SciPy, stored by {@code tools/peers/clustering_cases.py}. */
class PeerCasesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Stream<JsonNode> affinityCases() throws IOException {
        return cases("affinity");
    }

    static Stream<JsonNode> linkageCases() throws IOException {
        return cases("linkage");
    }

    @ParameterizedTest(name = "case {index}")
    @MethodSource("affinityCases")
    void affinityPropagationAgreesWithScikitLearn(JsonNode stored) {
        int iterations = stored.get("iterations").asInt();
        Clustering clustering = propagate(stored, iterations);
        assertThat(clustering.exemplarOf()).isEqualTo(JSON.convertValue(stored.get("exemplarOf"), int[].class));
        assertThat(clustering.converged())
                .isEqualTo(iterations < stored.get("limit").asInt());
        assertThat(propagate(stored, iterations - 1).converged()).isFalse();
    }

    @ParameterizedTest(name = "case {index}")
    @MethodSource("linkageCases")
    void singleLinkageAgreesWithSciPy(JsonNode stored) {
        float[][] vectors = JSON.convertValue(stored.get("points"), float[][].class);
        Arrays.stream(vectors).forEach(Vectors::normalise);
        int[] found = SingleLinkage.cluster(vectors, stored.get("distance").asDouble())
                .exemplarOf();
        assertThat(Members.groups(found))
                .containsExactlyInAnyOrderElementsOf(
                        Members.groups(JSON.convertValue(stored.get("labels"), int[].class)));
    }

    private static Clustering propagate(JsonNode stored, int iterations) {
        double[][] points = JSON.convertValue(stored.get("points"), double[][].class);
        float[][] similarity = new float[points.length][points.length];
        for (int i = 0; i < points.length; i++) {
            for (int k = 0; k < points.length; k++) {
                double value = stored.get("lean").asDouble() * points[k][0];
                for (int d = 0; d < points[i].length; d++) {
                    value -= Math.pow(points[i][d] - points[k][d], 2);
                }
                similarity[i][k] = (float) value;
            }
        }
        float[] preference = JSON.convertValue(stored.get("preference"), float[].class);
        return AffinityPropagation.cluster(
                similarity, preference, stored.get("damping").asDouble(), iterations);
    }

    private static Stream<JsonNode> cases(String method) throws IOException {
        try (InputStream in = PeerCasesTest.class.getResourceAsStream("peer-cases.jsonl")) {
            return JSON.readerFor(JsonNode.class).<JsonNode>readValues(in).readAll().stream()
                    .filter(stored -> stored.get("method").asText().equals(method));
        }
    }
}
