package dev.sitrep.internal.lab.pages;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How well an extracted body matches the true one, by the measure of the article extraction benchmark (Lopukhin 2019):
 * precision and recall over runs of four words, averaged over pages, and the F1 of those two averages.
 */
public record PageScore(double precision, double recall) {
    private static final int SHINGLE = 4;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    /** Precision is NaN if nothing was extracted, and such a page counts only towards recall. */
    public static PageScore of(String extracted, String truth) {
        Map<List<String>, Long> found = shingles(extracted);
        Map<List<String>, Long> wanted = shingles(truth);
        double shared = found.entrySet().stream()
                .mapToLong(shingle -> Math.min(shingle.getValue(), wanted.getOrDefault(shingle.getKey(), 0L)))
                .sum();
        return new PageScore(shared / total(found), shared / total(wanted));
    }

    public static PageScore mean(List<PageScore> pages) {
        return new PageScore(
                pages.stream()
                        .mapToDouble(PageScore::precision)
                        .filter(Double::isFinite)
                        .average()
                        .orElse(0),
                pages.stream()
                        .mapToDouble(PageScore::recall)
                        .filter(Double::isFinite)
                        .average()
                        .orElse(0));
    }

    public double f1() {
        return precision + recall > 0 ? 2 * precision * recall / (precision + recall) : 0;
    }

    private static long total(Map<List<String>, Long> shingles) {
        return shingles.values().stream().mapToLong(Long::longValue).sum();
    }

    private static Map<List<String>, Long> shingles(String text) {
        List<String> words =
                WORD.matcher(text).results().map(word -> word.group()).toList();
        return IntStream.range(0, words.isEmpty() ? 0 : Math.max(1, words.size() - SHINGLE + 1))
                .mapToObj(start -> words.subList(start, Math.min(words.size(), start + SHINGLE)))
                .collect(Collectors.groupingBy(shingle -> shingle, Collectors.counting()));
    }
}
