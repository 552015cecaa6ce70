package dev.sitrep.internal.formats.timeline;

import dev.sitrep.Update;
import java.util.List;

/** Writes updates as their batches close. Closing it leaves the output open. */
public interface UpdateWriter extends AutoCloseable {
    /** Writes one batch's updates. */
    void write(List<Update> batch);

    @Override
    default void close() {}
}
