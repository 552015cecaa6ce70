package dev.sitrep.internal.flink;

import dev.sitrep.Document;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.DocumentBytes;
import dev.sitrep.internal.model.ModelFile;
import dev.sitrep.internal.semantic.VectorKind;
import java.util.Set;

/**
 * A document on its way to the tracker of an event that it concerns.
 *
 * @param event the event's canonical order
 * @param time the document's, in milliseconds of the epoch
 * @param analysis the document and its dear layers, in the versioned form in which it also waits in state
 */
public record Matched(String event, long time, byte[] analysis) {
    private static final int FORMAT = 1;
    private static final String NAME = "a waiting document";

    static byte[] write(AnalyzedDocument document, Set<VectorKind> vectors) {
        return ModelFile.toBytes(FORMAT, out -> DocumentBytes.write(document.document(), out));
    }

    static AnalyzedDocument read(byte[] analysis, Analyzer analyzer) {
        return ModelFile.parse(NAME, analysis, FORMAT, (in, version) -> analyzer.analyze(DocumentBytes.read(in)));
    }

    /** Reads only the document, which comes first. */
    static Document document(byte[] analysis) {
        return ModelFile.parse(NAME, analysis, FORMAT, (in, version) -> DocumentBytes.read(in));
    }
}
