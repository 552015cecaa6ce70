package dev.sitrep.internal.news;

import java.time.Instant;

/** Weights that halve with time. Times are in hours since 1970. */
final class Fading {
    private Fading() {}

    static double hours(Instant time) {
        return time.getEpochSecond() / 3600.0;
    }

    /** StrictMath, so that every machine makes the same decisions. */
    static double after(double hours, double halfLife) {
        return StrictMath.exp(-0.6931471805599453 * Math.max(0, hours) / halfLife);
    }
}
