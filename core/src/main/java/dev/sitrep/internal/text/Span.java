package dev.sitrep.internal.text;

/** A half-open range of char offsets. */
record Span(int start, int end) {
    /** The same range of {@code text} without white space at its ends. */
    Span stripped(String text) {
        int from = start;
        int to = end;
        while (from < to && Tokenizer.isSpace(text.charAt(from))) {
            from++;
        }
        while (to > from && Tokenizer.isSpace(text.charAt(to - 1))) {
            to--;
        }
        return new Span(from, to);
    }

    int length() {
        return end - start;
    }

    String of(String text) {
        return text.substring(start, end);
    }
}
