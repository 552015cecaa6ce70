package dev.sitrep.internal.lab.rouge;

import dev.sitrep.InputException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Summary-level ROUGE-L (Lin 2004, section 3.2). A token of the summary is credited at most once. */
final class SubsequenceCounter implements Counter {
    private static final long MOST_CELLS = 1_000_000_000;

    private final List<int[]> reference;

    SubsequenceCounter(List<int[]> reference) {
        this.reference = reference;
    }

    @Override
    public Overlap overlap(List<int[]> summary) {
        Map<Integer, Integer> unmatched = new HashMap<>();
        summary.stream().flatMapToInt(Arrays::stream).forEach(token -> unmatched.merge(token, 1, Integer::sum));
        int hits = 0;
        for (int[] sentence : reference) {
            BitSet union = new BitSet();
            summary.forEach(other -> markCommon(sentence, other, union));
            for (int at : union.stream().toArray()) {
                if (unmatched.merge(sentence[at], -1, Integer::sum) >= 0) {
                    hits++;
                }
            }
        }
        return new Overlap(hits, length(reference), length(summary));
    }

    /** Marks a longest common subsequence in {@code sentence}. Which of several it is affects the score. */
    private static void markCommon(int[] sentence, int[] other, BitSet marks) {
        if ((long) sentence.length * other.length > MOST_CELLS) {
            throw new InputException("ROUGE-L cannot compare sentences of " + sentence.length + " and " + other.length
                    + " words: put each sentence on a line of its own");
        }
        BitSet skipsReferenceToken = new BitSet();
        int[] above = new int[other.length + 1];
        for (int i = 0; i < sentence.length; i++) {
            int[] row = new int[other.length + 1];
            for (int j = 0; j < other.length; j++) {
                row[j + 1] = sentence[i] == other[j] ? above[j] + 1 : Math.max(above[j + 1], row[j]);
                skipsReferenceToken.set(i * other.length + j, above[j + 1] >= row[j]);
            }
            above = row;
        }
        int i = sentence.length - 1;
        int j = other.length - 1;
        while (i >= 0 && j >= 0) {
            if (sentence[i] == other[j]) {
                marks.set(i--);
                j--;
            } else if (skipsReferenceToken.get(i * other.length + j)) {
                i--;
            } else {
                j--;
            }
        }
    }

    private static int length(List<int[]> text) {
        return text.stream().mapToInt(sentence -> sentence.length).sum();
    }
}
