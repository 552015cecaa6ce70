package dev.sitrep.internal.formats.output;

/** Makes a source's text safe to print on a terminal. */
public final class TerminalText {
    private TerminalText() {}

    /** One line, with no control or escape characters, nor those that reverse the direction of what follows. */
    public static String of(String text) {
        StringBuilder line = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            if (Character.isWhitespace(c) || c == 0x85) {
                line.append(' ');
            } else if (!isUnsafe(c)) {
                line.appendCodePoint(c);
            }
        });
        return line.toString();
    }

    /** Whether a code point controls a display, or is not a character at all. */
    public static boolean isUnsafe(int c) {
        return Character.isISOControl(c)
                || (c >= 0x2028 && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069)
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
                || c == 0xFFFE
                || c == 0xFFFF;
    }
}
