package dev.sitrep.internal.lab.ranker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sitrep.internal.lab.ranker.NetworkTrainer.Example;
import dev.sitrep.internal.news.GainNetwork;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NetworkTrainerTest {
    @Test
    void learnsAnExpectedGainThatNoLinearModelCould() {
        Random random = new Random(1);
        List<Example> examples = Stream.generate(() -> {
                    float[] features = {random.nextFloat() - 0.5f, random.nextFloat() - 0.5f};
                    double chance = features[0] * features[1] > 0 ? 0.8 : 0.1;
                    return new Example(features, random.nextDouble() < chance ? 1 : 0);
                })
                .limit(5000)
                .toList();

        GainNetwork network = NetworkTrainer.fitSeveral(examples, example -> 1, 1);

        assertThat(network.gain(new float[] {-0.25f, -0.25f})).isCloseTo(0.8, within(0.2));
        assertThat(network.gain(new float[] {0.25f, -0.25f})).isCloseTo(0.1, within(0.1));
        assertThat(network.gain(new float[] {90, 90})).isEqualTo(network.gain(new float[] {1, 1}));
    }

    @Test
    void ridgeSumsToTheSolutionOfTheNormalEquations() {
        Ridge first = new Ridge(2);
        first.add(new double[] {1, 1}, 3);
        Ridge second = new Ridge(2);
        second.add(new int[] {0}, new double[] {1}, 1);
        first.add(second);

        // (X'X + I) w = X'y is [[3, 1], [1, 2]] w = [4, 3].
        assertThat(first.solve(i -> 1)).containsExactly(new float[] {1, 1}, within(1e-6f));
    }
}
