package dev.sitrep.internal.formats.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** The limits on input that docs/input.md states. */
public final class Limits {
    private static final int MEGABYTE = 1 << 20;

    /** Characters of text in one document. */
    public static final int TEXT = 5_000_000;

    /** Size of one JSON record, table row, web page or feed, markup included. */
    public static final int RECORD = 32 * MEGABYTE;

    /** Size of a PDF, DOCX or XLSX file, and of all the parts of the last two once expanded. */
    public static final int FILE = 256 * MEGABYTE;

    /** Levels of nesting in JSON, XML and HTML. */
    public static final int DEPTH = 500;

    /** Opening and closing tags in one web page or feed. */
    public static final int TAGS = 1_000_000;

    /** How many times its own size a gzipped stream may expand to, once past {@link #FREE_EXPANSION}. */
    public static final int EXPANSION = 500;

    public static final int FREE_EXPANSION = 64 * MEGABYTE;

    private Limits() {}

    /** Reads a whole stream, but no further than {@code limit} bytes. */
    public static byte[] bytes(InputStream in, int limit) throws IOException {
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw tooLarge(limit);
        }
        return bytes;
    }

    public static UnreadableException tooLarge(int limit) {
        return new UnreadableException("larger than the limit of " + limit / MEGABYTE + " MB");
    }

    public static UnreadableException expandsPast(int limit) {
        return new UnreadableException("expands to more than the limit of " + limit / MEGABYTE + " MB");
    }

    public static UnreadableException tooDeep() {
        return new UnreadableException("nested deeper than the limit of " + DEPTH + " levels");
    }

    public static void checkText(long characters) throws UnreadableException {
        if (characters > TEXT) {
            throw new UnreadableException(
                    String.format(Locale.ROOT, "the text is longer than the limit of %,d characters", TEXT));
        }
    }
}
