package dev.sitrep.internal.news;

import dev.sitrep.internal.model.BinaryInput;
import dev.sitrep.internal.model.BinaryOutput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How likely a sentence is to carry a key fact of any event, by two linear models: one over its words, which is cheap,
 * and one over its MiniLM vector. Scores average about 0.4 on the sentences that they were trained on.
 */
public final class Prior {
    private static final double LEAST = 0.02;
    private static final double MOST = 2;

    private final List<String> vocabulary;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final float[] spread;
    private final float[] byWords;
    private final float[] byMeaning;

    /**
     * @param vocabulary the {@linkplain Wording#kindOf kinds} of term that many events share
     * @param spread for each, the share of training events that used it
     * @param byWords weights of the vocabulary, then of the shapes, then a constant
     * @param byMeaning weights of the vector's dimensions, then of the shapes, then a constant
     */
    public Prior(List<String> vocabulary, float[] spread, float[] byWords, float[] byMeaning) {
        this.vocabulary = List.copyOf(vocabulary);
        this.spread = spread;
        this.byWords = byWords;
        this.byMeaning = byMeaning;
        vocabulary.forEach(kind -> indexes.put(kind, indexes.size()));
    }

    double ofWords(Wording wording) {
        double sum = 0;
        for (String term : wording.terms()) {
            Integer index = indexes.get(Wording.kindOf(term));
            sum += index == null ? 0 : byWords[index];
        }
        return withShape(sum, byWords, wording);
    }

    double ofMeaning(float[] vector, Wording wording) {
        double sum = 0;
        for (int i = 0; i < vector.length; i++) {
            sum += vector[i] * byMeaning[i];
        }
        return withShape(sum, byMeaning, wording);
    }

    /** 1 for a term that is particular to an event, down to a half for one that all events use. */
    double specificity(String term) {
        Integer index = indexes.get(term);
        return index == null ? 1 : 1 - spread[index] / 2;
    }

    private static double withShape(double sum, float[] weights, Wording wording) {
        int first = weights.length - 1 - Wording.SHAPES;
        double score = sum + weights[weights.length - 1];
        for (int i = 0; i < Wording.SHAPES; i++) {
            score += weights[first + i] * wording.shape()[i];
        }
        return Math.max(LEAST, Math.min(MOST, score));
    }

    void write(BinaryOutput out) {
        out.putList(vocabulary, out::putString);
        out.putFloats(spread);
        out.putFloats(byWords);
        out.putFloats(byMeaning);
    }

    static Prior read(BinaryInput in) {
        return new Prior(in.getList(in::getString), in.getFloats(), in.getFloats(), in.getFloats());
    }
}
