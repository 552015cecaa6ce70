package dev.sitrep.internal.news;

/** What the {@link GainNetwork} knows of a sentence. Trained models rely on this order. */
public enum Feature {
    /** The prior from its vector. */
    MEANING,
    LENGTH,
    CAPITALS,
    NUMBERS,
    QUOTED,
    HEADLINE,
    EARLIER_YEAR,
    QUERY_WORDS,
    QUERY_SIMILARITY,

    /** Its cosine with the centre of the last days' reports. */
    FIT,
    /** The share of recent reporting, in other documents, that resembles it. */
    SUPPORT,
    /** How many other sources have said it. */
    SOURCES,

    /** How much of recent reporting uses its terms. */
    TERM_SUPPORT,

    /** How much was reported in the last hour or so. */
    RUSH,
    /** The last hours' reporting, against the last days'. */
    TREND,
    /** How much was reported in the last days. */
    COVERAGE,
    /** The mean age of that reporting. */
    AGE,

    /** Its cosine with the nearest update. */
    NEAREST_UPDATE,
    /** Its resemblance to all updates together. */
    LIKE_UPDATES,
    /** The recent reporting that it would stand for better than any update does. */
    UNTOLD_REPORTS,
    /** {@link #TERM_SUPPORT} of the terms that no update has. */
    UNTOLD_SUPPORT,
    /** The same, of terms that first appeared lately. */
    FRESH_SUPPORT,
    /** The same, with a term halved by each update that has it. */
    SELDOM_TOLD_SUPPORT,
    UNTOLD_SHARE,
    UNTOLD_NUMBERS,
    /** Whether it changes a figure in a related update. */
    CHANGED_FIGURE;

    /** Lays values out in this enum's order. */
    static final class Row {
        private final float[] values;

        Row() {
            values = new float[values().length];
        }

        Row(Row other) {
            values = other.values.clone();
        }

        Row set(Feature feature, double value) {
            values[feature.ordinal()] = (float) value;
            return this;
        }

        /** Sets a sum that may be 0, on a logarithmic scale. */
        Row setLog(Feature feature, double sum) {
            return set(feature, StrictMath.log(0.1 + sum));
        }

        float[] toArray() {
            return values;
        }
    }
}
