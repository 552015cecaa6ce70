package dev.sitrep.internal.brief;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * Finds the sentences that speak to each part of a question, and whether the documents speak to it at all. Shared words
 * decide where they can. Where they cannot, as when "casualties" is asked and "dead" is written, the sentence encoder
 * compares the question with a small sample of the most promising sentences.
 */
final class Answers {
    /** A sentence speaks to a part if it has this share of what the best one has of the part's words, by idf. */
    private static final double NEAR_BEST = 0.6;

    private static final int SAMPLE = 24;
    private static final double RELATED_COSINE = 0.25;

    private final Question question;
    private final Analyzer analyzer;
    private final TermIndex index;
    private final List<Extract> ranked;

    /** {@code ranked} are the usable sentences, the most promising first. */
    Answers(Question question, Analyzer analyzer, TermIndex index, List<Extract> ranked) {
        this.question = question;
        this.analyzer = analyzer;
        this.index = index;
        this.ranked = ranked;
    }

    /** Whether the documents are about the question at all. */
    boolean exist() {
        int asked = question.words().size();
        int[] terms = index.terms(question.words());
        int enough = asked <= 2 ? asked : Math.min(4, (asked + 1) / 2);
        ToIntFunction<Extract> shared = extract -> (int)
                Arrays.stream(terms).filter(term -> index.has(extract, term)).count();
        if (ranked.stream().anyMatch(extract -> shared.applyAsInt(extract) >= enough)) {
            return true;
        }
        return !resembling(question.text()).isEmpty();
    }

    /** The sentences that speak to what a part adds to the parts before it. */
    List<Extract> to(Question.Part part) {
        List<String> own = new ArrayList<>(part.words());
        question.parts().subList(0, question.parts().indexOf(part)).forEach(earlier -> own.removeAll(earlier.words()));
        List<String> words = own.isEmpty() ? part.words() : own;
        List<String> absent =
                words.stream().filter(word -> index.term(word) < 0).toList();
        if (2 * absent.size() >= words.size()) {
            return resembling(String.join(" ", absent));
        }
        int[] terms = index.terms(words);
        double[] vector = index.vector(terms);
        ToDoubleFunction<Extract> share = extract -> Arrays.stream(terms)
                .filter(term -> index.has(extract, term))
                .mapToDouble(term -> vector[term])
                .sum();
        double best = ranked.stream().mapToDouble(share).max().orElse(0);
        return best == 0
                ? List.of()
                : ranked.stream()
                        .filter(extract -> share.applyAsDouble(extract) >= NEAR_BEST * best)
                        .toList();
    }

    private List<Extract> resembling(String text) {
        float[] wanted = analyzer.sentence(text).vector(VectorKind.MINILM);
        ToDoubleFunction<Extract> cosine =
                extract -> Vectors.dot(wanted, extract.shown().vector(VectorKind.MINILM));
        List<Extract> sample = ranked.subList(0, Math.min(SAMPLE, ranked.size()));
        double least = Math.max(
                RELATED_COSINE, 0.8 * sample.stream().mapToDouble(cosine).max().orElse(0));

        return sample.stream()
                .filter(extract -> cosine.applyAsDouble(extract) >= least)
                .toList();
    }
}
