package dev.sitrep.internal.cli.terminal;

/** Standard output can no longer be written, as when it was piped into {@code head}. */
public final class OutputClosedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
