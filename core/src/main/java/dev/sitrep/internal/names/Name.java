package dev.sitrep.internal.names;

import dev.sitrep.internal.text.Token;
import java.util.List;

/**
 * The name of a person, an organisation or a place in a sentence.
 *
 * @param text as written
 * @param firstToken index of its first token
 * @param endToken index just past its last token
 */
public record Name(String text, Kind kind, int firstToken, int endToken) {
    public enum Kind {
        PERSON,
        ORGANISATION,
        PLACE
    }

    /** The name that a run of a sentence's tokens makes. */
    public static Name of(String sentence, List<Token> tokens, Kind kind, int firstToken, int endToken) {
        String text = sentence.substring(
                tokens.get(firstToken).start(), tokens.get(endToken - 1).end());
        return new Name(text, kind, firstToken, endToken);
    }
}
