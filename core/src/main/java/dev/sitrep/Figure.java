package dev.sitrep;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A count of people that a source gave.
 *
 * @param time when its document was published
 * @param value how many; of a range, the lower end
 * @param group who was counted, such as "police officers", where that is narrower than people in general
 * @param place the place that the count is given for
 * @param attribution who said it, in the sentence's own words
 * @param document the id of the document that holds it
 * @param source that document's publisher
 */
public record Figure(
        Instant time,
        Kind kind,
        long value,
        Qualifier qualifier,
        @Nullable String group,
        @Nullable String place,
        @Nullable String attribution,
        String document,
        Sentence sentence,
        @Nullable String source) {

    /** What happened to those counted. */
    public enum Kind {
        /** Killed, or found dead. */
        DEAD,
        /** Hurt, wounded or taken to hospital. */
        INJURED,
        /** Missing or unaccounted for. */
        MISSING,
        /** Homeless, evacuated or fled. */
        DISPLACED,
        /** Said to be affected. */
        AFFECTED,
        /** Arrested or detained. */
        ARRESTED;

        /** Its name in lower case, as outputs spell it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** How the true number relates to the value. */
    public enum Qualifier {
        /** The number was given bare. */
        EXACT,
        /** "About", "nearly", "an estimated". */
        ABOUT,
        /** "At least", "more than", or a range. */
        AT_LEAST,
        /** "Up to", "as many as", "fewer than". */
        AT_MOST;

        /** Its name in lower case, as outputs spell it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** What a reader is shown before the number, such as "at least"; empty if it is exact. */
        public String words() {
            return switch (this) {
                case EXACT -> "";
                case ABOUT -> "about";
                case AT_LEAST -> "at least";
                case AT_MOST -> "up to";
            };
        }
    }

    /** Checks that the value is a count. */
    public Figure {
        if (value < 0) {
            throw new IllegalArgumentException("a figure must be 0 or more, not " + value);
        }
    }

    /** The sentence as a reader is shown it. */
    public String text() {
        return sentence.text();
    }

    /** The qualifier and the value, such as "at least 150,000". */
    public String amount() {
        return String.format(Locale.ROOT, "%s %,d", qualifier.words(), value).strip();
    }
}
