package dev.sitrep.internal.analysis;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Like {@link Lazy}, but it can also say what it holds, and be handed a value that another worker computed. */
final class Layer<T> {
    private final Supplier<T> source;
    private volatile @Nullable T value;

    Layer(Supplier<T> source) {
        this.source = source;
    }

    T get() {
        T known = value;
        return known != null ? known : compute();
    }

    /** The value if it has been computed. */
    @Nullable
    T peek() {
        return value;
    }

    synchronized void offer(@Nullable T computed) {
        if (value == null) {
            value = computed;
        }
    }

    private synchronized T compute() {
        T known = value;
        if (known == null) {
            known = source.get();
            value = known;
        }
        return known;
    }
}
