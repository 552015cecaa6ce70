package dev.sitrep.internal.lab.trec;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/**
 * The track's measures for one event, or their means over events.
 *
 * @param expectedGain normalised by the best that so many updates could gain
 * @param latencyGain the same, with each gain times its latency factor
 * @param h the harmonic mean of {@code latencyGain} and {@code latencyComprehensiveness}
 */
public record TrecScore(
        double updates,
        double expectedGain,
        double latencyGain,
        double comprehensiveness,
        double latencyComprehensiveness,
        double h) {

    public static TrecScore mean(Collection<TrecScore> scores) {
        return new TrecScore(
                mean(scores, TrecScore::updates),
                mean(scores, TrecScore::expectedGain),
                mean(scores, TrecScore::latencyGain),
                mean(scores, TrecScore::comprehensiveness),
                mean(scores, TrecScore::latencyComprehensiveness),
                mean(scores, TrecScore::h));
    }

    private static double mean(Collection<TrecScore> scores, ToDoubleFunction<TrecScore> measure) {
        return scores.stream().mapToDouble(measure).average().orElse(0);
    }
}
