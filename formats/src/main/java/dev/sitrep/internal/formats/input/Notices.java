package dev.sitrep.internal.formats.input;

import java.util.function.Consumer;

/** Tells the user what was not read, and counts it. */
public final class Notices {
    private static final int SKIPS_NAMED = 20;

    private final Consumer<String> listener;
    private int skipped;

    public Notices(Consumer<String> listener) {
        this.listener = listener;
    }

    public void warn(String message) {
        listener.accept(message);
    }

    void skip(String message) {
        if (++skipped <= SKIPS_NAMED) {
            warn("skipped " + message);
        }
    }

    public int skipped() {
        return skipped;
    }
}
