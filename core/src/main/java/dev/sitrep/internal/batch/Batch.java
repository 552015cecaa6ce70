package dev.sitrep.internal.batch;

import dev.sitrep.internal.analysis.AnalyzedDocument;
import java.time.Instant;
import java.util.List;

/**
 * What one stretch of the stream brought about an event. A batch too large to hold comes as several of these, with the
 * same times. A stretch with no document on topic comes as none.
 *
 * @param eventStart the start of the first batch that was on topic
 * @param documents those on topic, in stream order, without exact copies
 * @param candidates their sentences that were not seen before and that the method admits, in stream order
 */
public record Batch(
        Instant eventStart, Instant start, Instant end, List<AnalyzedDocument> documents, List<Candidate> candidates) {}
