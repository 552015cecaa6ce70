package dev.sitrep.internal.lab.space;

import dev.sitrep.internal.semantic.WordVectors;
import dev.sitrep.internal.text.StringTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Counts the terms of many texts, and then keeps the commonest. */
final class TermCounter {
    /** A term in fewer texts has too little company to be placed by. */
    static final int FEWEST_TEXTS = 3;

    private final Map<String, Integer> ids = new HashMap<>();
    private final List<int[]> texts = new ArrayList<>();

    /**
     * How often each text has each of the terms that were kept.
     *
     * @param idf for each term, ln((texts + 1) / texts that have it)
     * @param coverage the share of all occurrences that are of these terms
     */
    record Counts(StringTable terms, float[] idf, SparseMatrix byText, double coverage) {}

    void add(String text) {
        int[] terms = WordVectors.termsOf(text).stream()
                .mapToInt(term -> ids.computeIfAbsent(term, unseen -> ids.size()))
                .toArray();
        if (terms.length > 0) {
            Arrays.sort(terms);
            texts.add(terms);
        }
    }

    Counts commonest(int limit) {
        int[] frequency = new int[ids.size()];
        for (int[] text : texts) {
            for (int i = 0; i < text.length; i++) {
                frequency[text[i]] += i == 0 || text[i] != text[i - 1] ? 1 : 0;
            }
        }
        List<String> kept = ids.keySet().stream()
                .filter(term -> frequency[id(term)] >= FEWEST_TEXTS)
                .sorted(Comparator.<String>comparingInt(term -> -frequency[id(term)])
                        .thenComparing(Comparator.naturalOrder()))
                .limit(limit)
                .toList();
        int[] columnOf = new int[ids.size()];
        Arrays.fill(columnOf, -1);
        float[] idf = new float[kept.size()];
        for (int column = 0; column < idf.length; column++) {
            int id = id(kept.get(column));
            columnOf[id] = column;
            idf[column] = (float) StrictMath.log((texts.size() + 1.0) / frequency[id]);
        }
        SparseMatrix matrix = new SparseMatrix(new int[texts.size()][], new float[texts.size()][], kept.size());
        long all = 0;
        long covered = 0;
        for (int row = 0; row < texts.size(); row++) {
            all += texts.get(row).length;
            covered += fill(matrix, row, columnOf);
        }
        return new Counts(StringTable.of(kept), idf, matrix, (double) covered / all);
    }

    /** Returns the sum of the row's counts. */
    private int fill(SparseMatrix matrix, int row, int[] columnOf) {
        int[] text = texts.get(row);
        int[] columns = new int[text.length];
        float[] counts = new float[text.length];
        int size = 0;
        int sum = 0;
        for (int id : text) {
            if (columnOf[id] >= 0) {
                if (size == 0 || columns[size - 1] != columnOf[id]) {
                    columns[size++] = columnOf[id];
                }
                counts[size - 1]++;
                sum++;
            }
        }
        matrix.columns()[row] = Arrays.copyOf(columns, size);
        matrix.values()[row] = Arrays.copyOf(counts, size);
        return sum;
    }

    private int id(String term) {
        return Objects.requireNonNull(ids.get(term));
    }
}
