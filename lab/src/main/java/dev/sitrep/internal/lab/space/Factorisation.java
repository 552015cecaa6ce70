package dev.sitrep.internal.lab.space;

import dev.sitrep.internal.semantic.WtmfSpace;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;

/**
 * The alternating least squares of Guo and Diab (2012), which minimises Σ W (p·q - x)² + λ(|P|² + |Q|²) over all cells
 * of a matrix, where W is 1 for a cell that is not zero and small for the rest.
 *
 * @param words the vector of each column, multiplied by {@code whitening}
 * @param whitening as {@link WtmfSpace} needs it
 */
record Factorisation(float[][] words, float[][] whitening) {
    static final float ABSENT_WEIGHT = 0.01f;
    static final double REGULARISATION = 20;
    static final int ITERATIONS = 20;

    private static final double STARTING_DEVIATION = 0.1;

    static Factorisation of(SparseMatrix bySentence, int dimensions, Random random, Consumer<String> progress) {
        SparseMatrix byWord = bySentence.transpose();
        float[][] words = TallMatrices.random(bySentence.width(), dimensions, STARTING_DEVIATION, random);
        for (int done = 0; done < ITERATIONS; done++) {
            progress.accept("WTMF: iteration " + (done + 1) + " of " + ITERATIONS);
            words = solve(byWord, solve(bySentence, words));
        }
        return new Factorisation(words, whiten(words));
    }

    /** The best vector for each row, given those of the columns, which are overwritten. */
    static float[][] solve(SparseMatrix matrix, float[][] columns) {
        float[][] whitening = whiten(columns);
        float[][] rows = new float[matrix.height()][];
        Arrays.parallelSetAll(
                rows,
                row -> WtmfSpace.foldIn(matrix.gather(row, columns), matrix.values()[row], whitening, ABSENT_WEIGHT));
        return rows;
    }

    private static float[][] whiten(float[][] vectors) {
        float[][] whitening =
                TallMatrices.spectrum(vectors).map(value -> 1 / Math.sqrt(REGULARISATION + ABSENT_WEIGHT * value));
        TallMatrices.multiply(vectors, whitening);
        return whitening;
    }
}
