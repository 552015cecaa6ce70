package dev.sitrep.internal.semantic;

/** Turns a sentence into a vector whose dot product with another is their similarity in meaning. Thread-safe. */
@FunctionalInterface
public interface Encoder {
    /** Returns a new vector of unit length, or all zero when nothing in {@code text} is understood. */
    float[] encode(String text);
}
