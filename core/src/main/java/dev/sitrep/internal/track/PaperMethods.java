package dev.sitrep.internal.track;

import dev.sitrep.Event;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.batch.ExemplarSelector;
import dev.sitrep.internal.batch.SalienceModel;
import dev.sitrep.internal.novelty.Thresholds;
import dev.sitrep.internal.semantic.VectorKind;

/** The methods of Kedzie et al. 2015, as compositions of stages. */
public final class PaperMethods {
    private PaperMethods() {}

    public static Composition compose(Method method, VectorKind vectors, Event event, Analyzer analyzer) {
        return new Composition(
                AnalyzedSentence::isProse,
                SalienceModel.none(),
                ExemplarSelector.ALL,
                new Thresholds(vectors, Double.NEGATIVE_INFINITY, 0.6));
    }
}
