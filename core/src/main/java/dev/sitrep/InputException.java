package dev.sitrep;

/** Input that Sitrep cannot use. The message names the file, the line and the cause, as far as they are known. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception with a message meant for the user. */
    public InputException(String message) {
        super(message);
    }

    /** Creates an exception with a message meant for the user, and the failure behind it. */
    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
