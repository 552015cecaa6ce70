package dev.sitrep.internal.geo;

import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.Tokenizer;
import java.util.List;

/**
 * A name in a sentence, with the tagger's view of it.
 *
 * @param text as written
 * @param tokens the whole sentence, of which the name is those from {@code first} to just before {@code end}
 */
public record Mention(String text, Tagged tagged, List<Token> tokens, int first, int end) {
    public enum Tagged {
        PLACE,
        PERSON,
        OTHER
    }

    List<String> words() {
        List<String> words = Tokenizer.words(tokens.subList(first, end));
        return words.size() > 1 && words.get(0).equals("the") ? words.subList(1, words.size()) : words;
    }

    /** The token {@code distance} before the name in its normal form, or nothing. */
    String before(int distance) {
        return normal(first - distance);
    }

    String after(int distance) {
        return normal(end + distance - 1);
    }

    /** Whether {@code next} follows after a comma, as in "Bangor, Maine". */
    boolean isQualifiedBy(Mention next) {
        return next.first == end + 1 && after(1).equals(",") && tokens.equals(next.tokens);
    }

    private String normal(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).normal() : "";
    }
}
