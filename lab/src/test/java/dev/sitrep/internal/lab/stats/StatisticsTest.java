package dev.sitrep.internal.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void signedRanksAgreeWithDarwinsMaize() {
        // The classic data of Fisher (1935); SciPy gives this exact p-value.
        double[] differences = {6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75};
        assertThat(Wilcoxon.pValue(differences, new double[15])).isCloseTo(0.041259765625, within(1e-12));
        assertThat(Wilcoxon.pValue(new double[15], differences)).isCloseTo(0.041259765625, within(1e-12));
    }

    @Test
    void equalPairsAreDroppedAndTiesShareARank() {
        // Ranks 1.5, 1.5, 3 and 4: three of the 16 ways to sign them have a negative sum of at most 1.5.
        assertThat(Wilcoxon.pValue(new double[] {0, 1, -1, 2, 3}, new double[5]))
                .isEqualTo(2 * 3 / 16.0);
        assertThat(Wilcoxon.pValue(new double[] {1, 2}, new double[] {1, 2})).isEqualTo(1);
    }

    @Test
    void theBootstrapIsCloseToTheNormalIntervalOnALargeSample() {
        double[] values = IntStream.range(0, 400).mapToDouble(i -> i % 2).toArray();
        Interval interval = Interval.bootstrap(values);
        double halfWidth = 1.96 * 0.5 / Math.sqrt(400);
        assertThat(interval.low()).isCloseTo(0.5 - halfWidth, within(0.003));
        assertThat(interval.high()).isCloseTo(0.5 + halfWidth, within(0.003));
        assertThat(interval.format(2)).isEqualTo("0.50 (0.45 to 0.55)");
    }
}
