package dev.sitrep.internal.server.store;

import org.jspecify.annotations.Nullable;

/** A write that was refused or undone for lack of space. */
public final class DiskFullException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DiskFullException(@Nullable Throwable cause) {
        super(
                "the disk that holds the data folder is full, so nothing was stored: free some space and try again",
                cause);
    }
}
