package dev.sitrep.internal.model;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed once, by the first thread to ask for it. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<? extends T> source;
    private volatile @Nullable T value;

    public Lazy(Supplier<? extends T> source) {
        this.source = source;
    }

    @Override
    public T get() {
        T known = value;
        if (known != null) {
            return known;
        }
        synchronized (this) {
            known = value;
            if (known == null) {
                known = source.get();
                value = known;
            }
            return known;
        }
    }

    /** The value if it has been computed. */
    public @Nullable T peek() {
        return value;
    }

    /** Takes a value that another worker computed, unless there is one already. */
    public synchronized void offer(@Nullable T computed) {
        if (value == null) {
            value = computed;
        }
    }
}
