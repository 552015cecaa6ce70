package dev.sitrep.internal.brief;

import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import java.util.function.BiPredicate;

/**
 * Tells whether two passages say the same. Embra's authors (section 5.1) found that the LSA space confuses "the same"
 * with "on the same topic", so this goes by shared terms, and by the encoder only at a cosine that means a paraphrase.
 */
final class Repeats {
    private static final double TERM_COSINE = 0.6;
    private static final double CONTAINMENT = 0.7;
    private static final double PARAPHRASE_COSINE = 0.8;
    /** Below this cosine of their terms, two sentences are not worth the encoder's time. */
    private static final double WORTH_ENCODING = 0.2;

    private final TermIndex index;

    Repeats(TermIndex index) {
        this.index = index;
    }

    /** Cheap enough for all pairs of candidates. */
    boolean inWords(Passage a, Passage b) {
        return anyPair(
                a,
                b,
                (one, other) -> one.text().equals(other.text())
                        || index.cosine(one, other) > TERM_COSINE
                        || Math.max(index.containment(one, other), index.containment(other, one)) > CONTAINMENT);
    }

    /** Dear, and so kept for passages that have been chosen. */
    boolean inMeaning(Passage a, Passage b) {
        return anyPair(
                a,
                b,
                (one, other) -> index.cosine(one, other) >= WORTH_ENCODING
                        && Vectors.dot(
                                        one.shown().vector(VectorKind.MINILM),
                                        other.shown().vector(VectorKind.MINILM))
                                >= PARAPHRASE_COSINE);
    }

    private static boolean anyPair(Passage a, Passage b, BiPredicate<Extract, Extract> test) {
        for (Extract one : a.extracts()) {
            for (Extract other : b.extracts()) {
                if (test.test(one, other)) {
                    return true;
                }
            }
        }
        return false;
    }
}
