package dev.sitrep.internal.figures;

import dev.sitrep.Figure;
import dev.sitrep.internal.geo.Place;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A figure, with what its sentence tells about how to weigh it.
 *
 * @param tentative whether it is a fear, a forecast or an upper bound
 * @param anchored whether it is called a toll, has a speaker, or stands in a sentence that names the event
 * @param trend what the sentence says the count did
 */
record Claim(Figure figure, @Nullable Place place, Scope scope, boolean tentative, boolean anchored, Trend trend) {
    enum Scope {
        WHOLE,
        /** For a place that may be only some of the event's area. */
        LOCAL,
        /** One group, one more batch, or the bodies found. */
        PART,
        /** For another country than the query's, or from a run of page furniture. */
        ELSEWHERE
    }

    enum Trend {
        NONE,
        ROSE,
        LOWERED
    }

    long value() {
        return figure.value();
    }

    Instant time() {
        return figure.time();
    }

    /** Whether this is the other's value, or a rounding of it, as "more than 200,000" is of 222,570. */
    boolean restates(Claim other) {
        long unit = 1;
        while (value() > 0 && value() % (unit * 10) == 0) {
            unit *= 10;
        }
        long gap = other.value() - value();
        if (gap == 0 || unit == 1 || Math.abs(gap) >= unit || Math.abs(gap) > value() / 4) {
            return gap == 0;
        }
        return switch (figure.qualifier()) {
            case AT_LEAST -> gap > 0;
            case AT_MOST -> gap < 0;
            case ABOUT -> Math.abs(gap) <= value() / 10;
            case EXACT -> unit >= 100 && Math.abs(gap) <= value() / 20;
        };
    }
}
