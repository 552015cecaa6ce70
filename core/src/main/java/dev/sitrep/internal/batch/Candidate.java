package dev.sitrep.internal.batch;

import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.semantic.VectorKind;

/**
 * A sentence that could become an update.
 *
 * @param position its place among its document's sentences, from 0
 */
public record Candidate(AnalyzedDocument document, AnalyzedSentence sentence, int position) {
    public String text() {
        return sentence.text();
    }

    public float[] vector(VectorKind kind) {
        return sentence.vector(kind);
    }
}
