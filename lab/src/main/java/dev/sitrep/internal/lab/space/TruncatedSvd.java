package dev.sitrep.internal.lab.space;

import dev.sitrep.internal.semantic.Vectors;
import java.util.Arrays;
import java.util.Random;

/**
 * The largest singular values of a sparse matrix A and their right singular vectors, by randomised subspace iteration
 * on AᵀA (Halko, Martinsson and Tropp 2011).
 *
 * @param values in descending order
 * @param vectors a row for each column of A, and a column for each singular value
 */
record TruncatedSvd(double[] values, float[][] vectors) {
    /** Spare directions speed the convergence of the last ones that are wanted. */
    private static final int OVERSAMPLING = 28;

    /** An eigenvalue this far below the largest is rounding error: the matrix has no such direction. */
    private static final double NEGLIGIBLE = 1e-7;

    static TruncatedSvd of(SparseMatrix matrix, int rank, int iterations, Random random) {
        float[][] basis = TallMatrices.random(matrix.width(), rank + OVERSAMPLING, 1, random);
        double[] values = new double[rank];
        for (int done = 0; done < iterations; done++) {
            basis = timesGram(matrix, basis);
            TallMatrices.Spectrum spectrum = TallMatrices.spectrum(basis);
            double least = NEGLIGIBLE * spectrum.values()[0];
            TallMatrices.multiply(basis, spectrum.scaledVectors(value -> value > least ? 1 / Math.sqrt(value) : 0));
            // AᵀA stretches a singular vector by σ², and the spectrum squares that again.
            Arrays.setAll(values, i -> Math.sqrt(Math.sqrt(spectrum.values()[i])));
        }
        return new TruncatedSvd(
                values,
                Arrays.stream(basis).map(row -> Arrays.copyOf(row, rank)).toArray(float[][]::new));
    }

    private static float[][] timesGram(SparseMatrix matrix, float[][] basis) {
        float[][] product = new float[basis.length][basis[0].length];
        float[] projected = new float[basis[0].length];
        for (int row = 0; row < matrix.height(); row++) {
            float[] values = matrix.values()[row];
            Vectors.combine(values, matrix.gather(row, basis), projected);
            for (int i = 0; i < values.length; i++) {
                Vectors.addTo(product[matrix.columns()[row][i]], values[i], projected);
            }
        }
        return product;
    }
}
