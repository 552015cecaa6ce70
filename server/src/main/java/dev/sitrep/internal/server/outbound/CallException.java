package dev.sitrep.internal.server.outbound;

import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Why a call to another host failed, in words for the user. */
public final class CallException extends IOException {
    private static final long serialVersionUID = 1L;

    private final Duration retryAfter;

    CallException(String message) {
        this(message, Duration.ZERO, null);
    }

    CallException(String message, Duration retryAfter, @Nullable Throwable cause) {
        super(message, cause);
        this.retryAfter = retryAfter;
    }

    /** How long the other host asked to be left alone; zero if it did not ask. */
    public Duration retryAfter() {
        return retryAfter;
    }
}
