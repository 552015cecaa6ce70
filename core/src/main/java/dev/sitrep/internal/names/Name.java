package dev.sitrep.internal.names;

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
}
