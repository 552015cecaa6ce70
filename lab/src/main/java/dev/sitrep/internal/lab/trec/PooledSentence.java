package dev.sitrep.internal.lab.trec;

import org.jspecify.annotations.Nullable;

/**
 * A sentence that the assessors judged.
 *
 * @param duplicateOf the id of the copy that was judged in its place
 */
record PooledSentence(
        String id, String document, int index, @Nullable String duplicateOf, String text) {}
