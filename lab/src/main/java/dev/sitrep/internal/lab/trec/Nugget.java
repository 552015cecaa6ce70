package dev.sitrep.internal.lab.trec;

import java.time.Instant;

/**
 * A fact that a good summary of an event would convey.
 *
 * @param time when the fact first appeared in the assessors' source
 * @param importance from 1 to 3
 */
public record Nugget(String id, Instant time, double importance, String text) {
    private static final double HIGHEST_IMPORTANCE = 3;
    private static final double LATENCY_STEP_SECONDS = 6 * 3600;

    /** What conveying it gains: 1 at the highest importance, and e times less for each grade below. */
    public double weight() {
        return Math.exp(importance - HIGHEST_IMPORTANCE);
    }

    /** The factor on its weight when it is conveyed at {@code when}: 1 at its own time, up to 2 before, down to 0 after. */
    public double latencyFactor(Instant when) {
        return 1 - 2 / Math.PI * Math.atan((when.getEpochSecond() - time.getEpochSecond()) / LATENCY_STEP_SECONDS);
    }
}
