package dev.sitrep;

/**
 * A span of a document's text.
 *
 * @param index the sentence's number in its document
 * @param start offset of its first character in {@link Document#text()}, in Unicode code points
 * @param end offset just past its last character, in code points
 * @param text what a reader is shown: the span with white space collapsed, tokenisation repaired and a dateline dropped
 */
public record Sentence(int index, int start, int end, String text) {
    /** Checks that the index and the span are possible. */
    public Sentence {
        if (index < 0) {
            throw new IllegalArgumentException("a sentence's index must be 0 or more, not " + index);
        }
        if (start < 0 || end < start) {
            throw new IllegalArgumentException("[" + start + ", " + end + ") is not a span");
        }
    }
}
