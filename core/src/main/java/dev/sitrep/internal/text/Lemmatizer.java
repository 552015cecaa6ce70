package dev.sitrep.internal.text;

import dev.sitrep.internal.model.Models;
import java.util.Locale;
import java.util.Objects;

/**
 * Brings the inflections of a word together, out of context: "floods", "flooded" and "flooding" all give "flood". A
 * lemma is its own lemma.
 */
public final class Lemmatizer {
    private final Lexicon lexicon;

    private Lemmatizer(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    public static Lemmatizer of(Models models) {
        return new Lemmatizer(Lexicon.of(models));
    }

    /** The lemma, in lower case. A word that the lexicon lacks loses only a plural ending. */
    public String lemma(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        String known = lexicon.lemma(lower);
        if (known != null) {
            return known;
        }
        String singular = singular(lower);
        return Objects.requireNonNullElse(lexicon.lemma(singular), singular);
    }

    /** Guesses the singular of a word that no dictionary has. */
    public static String singular(String word) {
        int last = word.length() - 1;
        boolean plural = last >= 3
                && word.charAt(last) == 's'
                && Character.isLetter(word.charAt(last - 1))
                && "su".indexOf(word.charAt(last - 1)) < 0;
        return plural ? word.substring(0, last) : word;
    }
}
