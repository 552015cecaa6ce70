package dev.sitrep.internal.news;

import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.batch.Candidate;
import dev.sitrep.internal.text.Lexicon;
import java.util.List;

/**
 * News puts what matters first. The pool holds about two sentences of each document and cannot teach this, so the factor
 * is set by hand, and applies only to whole articles.
 */
final class Prominence {
    /** A document with fewer sentences, or whose indexes show that most are missing, is a snippet and has no lead. */
    private static final int FEWEST_SENTENCES = 4;

    private static final double LEAD = 3;
    private static final double LEAST = 0.5;
    private static final double GLUED = 0.05;

    /** In sentences: the lead's advantage goes quickly, and the rest of the way down is slow. */
    private static final double LEAD_HALF_LIFE = 1;

    private static final double BODY_HALF_LIFE = 8;

    /** Past this many sentences the factor is at its least, to within a few percent. */
    private static final int DEEPEST = 32;

    private Prominence() {}

    static double of(Candidate candidate, Lexicon lexicon) {
        List<AnalyzedSentence> sentences = candidate.document().sentences();
        int lastIndex = sentences.get(sentences.size() - 1).sentence().index();
        if (sentences.size() < FEWEST_SENTENCES || lastIndex >= 2 * sentences.size()) {
            return 1;
        }
        // A document with a title has had its headline taken off.
        if (candidate.position() == 0
                && candidate.document().document().title() == null
                && Masthead.isGluedTo(candidate.sentence(), lexicon)) {
            return GLUED;
        }
        int depth = 0;
        for (int i = 0; i < candidate.position() && depth < DEEPEST; i++) {
            depth += sentences.get(i).isProse() ? 1 : 0;
        }
        return LEAST
                + (1 - LEAST) * Fading.after(depth, BODY_HALF_LIFE)
                + (LEAD - 1) * Fading.after(depth, LEAD_HALF_LIFE);
    }
}
