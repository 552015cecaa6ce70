package dev.sitrep.internal.lab.rouge;

import dev.sitrep.InputException;

/**
 * How texts are prepared and references combined.
 *
 * @param stem ROUGE-1.5.5's {@code -m}
 * @param wordLimit its {@code -l}: only this many words of the summary and of each reference count; 0 for all
 * @param jackknife average over the sets that leave one reference out, as DUC does
 * @param unicode count letters and digits of every script, where ROUGE-1.5.5 sees only a to z and 0 to 9
 */
public record RougeOptions(boolean stem, int wordLimit, boolean jackknife, boolean unicode) {
    public static final RougeOptions PLAIN = new RougeOptions(false, 0, false, false);
    public static final RougeOptions STEMMED = new RougeOptions(true, 0, false, false);

    public RougeOptions {
        if (wordLimit < 0) {
            throw new InputException("a word limit must be 0 or more, not " + wordLimit);
        }
    }

    public RougeOptions withWordLimit(int words) {
        return new RougeOptions(stem, words, jackknife, unicode);
    }
}
