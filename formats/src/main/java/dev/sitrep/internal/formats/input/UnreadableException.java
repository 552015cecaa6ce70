package dev.sitrep.internal.formats.input;

import java.io.IOException;

/** Why a record or a file cannot be read. {@link Intake} adds the file and the line. */
public final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 60;

    public UnreadableException(String cause) {
        super(cause);
    }

    public UnreadableException(String cause, Throwable failure) {
        super(cause, failure);
    }

    /** A value from the input, short enough for a message. */
    public static String quote(String value) {
        return '"' + (value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value) + '"';
    }
}
