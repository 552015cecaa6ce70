package dev.sitrep.internal.batch;

import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What became of a sentence, or of a whole document, and why.
 *
 * @param time the end of the batch
 * @param sentence null if the decision is about the whole document
 */
public record Decision(
        Instant time, AnalyzedDocument document, @Nullable AnalyzedSentence sentence, Reason reason) {}
