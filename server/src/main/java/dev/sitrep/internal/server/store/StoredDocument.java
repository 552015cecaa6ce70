package dev.sitrep.internal.server.store;

import dev.sitrep.Document;
import java.time.Instant;

/**
 * One revision of a document.
 *
 * @param seq its place in the order of arrival
 * @param revision 1 for the first content stored under its id, 2 for the next that differs, and so on
 * @param time its own time, or else that of its arrival
 * @param posted exactly as it came
 */
public record StoredDocument(long seq, int revision, Instant time, Instant received, Document posted) {
    /** The document with a time, which tracking needs. */
    public Document timed() {
        return posted.time() != null ? posted : posted.toBuilder().time(time).build();
    }
}
