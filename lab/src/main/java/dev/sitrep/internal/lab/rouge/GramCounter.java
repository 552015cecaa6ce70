package dev.sitrep.internal.lab.rouge;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Clipped counts of words and word pairs. As in ROUGE-1.5.5, a pair may span two sentences. */
final class GramCounter implements Counter {
    private static final int SKIP_REACH = 5;

    private final RougeMeasure measure;
    private final long[] grams;
    private final int[] counts;
    private final int total;

    GramCounter(RougeMeasure measure, List<int[]> reference) {
        this.measure = measure;
        LongStream.Builder all = LongStream.builder();
        total = forEachGram(reference, all);
        long[] repeated = all.build().toArray();
        grams = Arrays.stream(repeated).sorted().distinct().toArray();
        counts = new int[grams.length];
        for (long gram : repeated) {
            counts[Arrays.binarySearch(grams, gram)]++;
        }
    }

    @Override
    public Overlap overlap(List<int[]> summary) {
        int[] unmatched = counts.clone();
        int inSummary = forEachGram(summary, gram -> {
            int at = gram < 0 ? -1 : Arrays.binarySearch(grams, gram);
            if (at >= 0 && unmatched[at] > 0) {
                unmatched[at]--;
            }
        });
        return new Overlap(total - Arrays.stream(unmatched).sum(), total, inSummary);
    }

    /** Passes on each gram, as a negative number if it has an unknown token, and returns how many there were. */
    private int forEachGram(List<int[]> text, LongConsumer action) {
        int[] tokens = text.stream().flatMapToInt(Arrays::stream).toArray();
        int reach = measure == RougeMeasure.ROUGE_SU4 ? SKIP_REACH : measure == RougeMeasure.ROUGE_2 ? 1 : 0;
        // ROUGE-1.5.5 leaves a text's last word out of SU4's unigrams.
        int starts = reach == 0 ? tokens.length : tokens.length - 1;
        int seen = 0;
        for (int i = 0; i < starts; i++) {
            if (measure != RougeMeasure.ROUGE_2) {
                action.accept(tokens[i]);
                seen++;
            }
            for (int j = i + 1; j <= i + reach && j < tokens.length; j++) {
                action.accept(tokens[i] == UNKNOWN ? UNKNOWN : (tokens[i] + 1L) << Integer.SIZE | tokens[j]);
                seen++;
            }
        }
        return seen;
    }
}
