package dev.sitrep.internal.origin;

import dev.sitrep.Document;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import org.jspecify.annotations.Nullable;

/**
 * Where a document's text comes from.
 *
 * @param origin the earliest document of its story, which is itself if it is an original
 * @param publisher a key for who published it, if that is known
 * @param author a key for who wrote its story: the agency in the dateline, or else the origin's publisher
 */
public record Lineage(
        AnalyzedDocument document,
        Kind kind,
        Document origin,
        @Nullable String publisher,
        @Nullable String author) {
    /** How a document stands to the earlier ones. */
    public enum Kind {
        ORIGINAL,
        /** A story that was first published elsewhere, or by nobody known. */
        COPY,
        /** A story that its publisher has run before. */
        REVISION
    }
}
