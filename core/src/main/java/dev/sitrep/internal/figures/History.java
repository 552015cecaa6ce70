package dev.sitrep.internal.figures;

import dev.sitrep.Figure;
import dev.sitrep.internal.geo.Place;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How the figures of one kind developed.
 *
 * @param entries every figure of this kind, in time order
 * @param best the one to quote, which is always a figure that a source gave and never a sum
 * @param disagreements in time order, each pair of values once
 */
public record History(Figure.Kind kind, Figure best, List<Entry> entries, List<Disagreement> disagreements) {

    /** What became of a figure when it was reported. */
    public enum Standing {
        /** It became the best figure. */
        BEST,
        /** It became the best figure, and was lower than the one before. */
        REVISED_DOWN,
        /** It repeated or rounded the best figure. */
        AGREES,
        /** It repeated a figure that had been replaced. */
        OUTDATED,
        /** It contradicted the best figure, and did not replace it. */
        DISPUTES,
        /** It counted one place, group or incident. */
        PART,
        /** It was about another country, or was far above the best figure and nobody else gave it. */
        UNRELATED;

        /** Whether the figure was given for the whole event. */
        public boolean isTotal() {
            return this != PART && this != UNRELATED;
        }

        public boolean becameBest() {
            return this == BEST || this == REVISED_DOWN;
        }

        /** Its name in lower case, as outputs spell it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A figure, and where its place is if the gazetteer has it. */
    public record Entry(Figure figure, @Nullable Place place, Standing standing) {}

    /** Two figures for the whole event that cannot both be right: the best at the time, and another. */
    public record Disagreement(Figure best, Figure other) {
        /** When both had been given. */
        public Instant time() {
            return best.time().isAfter(other.time()) ? best.time() : other.time();
        }
    }

    /** The figures given for the whole event. */
    public List<Entry> totals() {
        return entries.stream().filter(entry -> entry.standing.isTotal()).toList();
    }

    /** The figures that contradict the current best one, and were given in the last two days of reports. */
    public List<Figure> rivals() {
        Instant latest = totals().stream()
                .map(entry -> entry.figure.time())
                .max(Comparator.naturalOrder())
                .orElse(best.time());
        return disagreements.stream()
                .filter(pair -> pair.best.value() == best.value()
                        && !pair.other.time().plus(Duration.ofDays(2)).isBefore(latest))
                .map(Disagreement::other)
                .toList();
    }
}
