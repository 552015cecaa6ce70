package dev.sitrep.internal.lab.space;

import dev.sitrep.internal.semantic.Vectors;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** Dense matrices of very many rows and about a hundred columns, held as an array of rows. */
final class TallMatrices {
    /** So many rows are summed in single precision before their sum is added in double. */
    private static final int BLOCK = 64;

    private TallMatrices() {}

    /** The eigenvalues of MᵀM in descending order, and its eigenvectors as columns. */
    record Spectrum(double[] values, DMatrixRMaj vectors) {
        /** The eigenvectors, each times a function of its eigenvalue. */
        float[][] scaledVectors(DoubleUnaryOperator scale) {
            float[][] scaled = new float[values.length][values.length];
            for (int column = 0; column < values.length; column++) {
                double factor = scale.applyAsDouble(values[column]);
                for (int row = 0; row < values.length; row++) {
                    scaled[row][column] = (float) (factor * vectors.get(row, column));
                }
            }
            return scaled;
        }

        /** The symmetric matrix with the same eigenvectors, and a function of each eigenvalue. */
        float[][] map(DoubleUnaryOperator function) {
            float[][] mapped = scaledVectors(function);
            multiply(mapped, transpose(scaledVectors(value -> 1)));
            return mapped;
        }
    }

    static float[][] random(int rows, int columns, double deviation, Random random) {
        float[][] matrix = new float[rows][columns];
        for (float[] row : matrix) {
            for (int column = 0; column < columns; column++) {
                row[column] = (float) (deviation * random.nextGaussian());
            }
        }
        return matrix;
    }

    /** Multiplies {@code matrix} by {@code square}, in place. */
    static void multiply(float[][] matrix, float[][] square) {
        Arrays.stream(matrix).parallel().forEach(row -> Vectors.combine(row.clone(), square, row));
    }

    static Spectrum spectrum(float[][] matrix) {
        int size = matrix[0].length;
        DMatrixRMaj gram = new DMatrixRMaj(size, size);
        float[] sums = new float[size];
        for (int from = 0; from < matrix.length; from += BLOCK) {
            float[][] block = Arrays.copyOfRange(matrix, from, Math.min(from + BLOCK, matrix.length));
            float[][] columns = transpose(block);
            for (int i = 0; i < size; i++) {
                Vectors.combine(columns[i], block, sums);
                for (int j = 0; j < size; j++) {
                    gram.data[i * size + j] += sums[j];
                }
            }
        }
        // The singular values of a Gram matrix are its eigenvalues, and EJML can sort those.
        var decomposition = DecompositionFactory_DDRM.svd(size, size, false, true, true);
        if (!decomposition.decompose(gram)) {
            throw new IllegalStateException("the decomposition of a Gram matrix did not converge");
        }
        double[] values = Arrays.copyOf(decomposition.getSingularValues(), size);
        DMatrixRMaj vectors = decomposition.getV(null, false);
        SingularOps_DDRM.descendingOrder(null, false, values, size, vectors, false);
        return new Spectrum(values, vectors);
    }

    private static float[][] transpose(float[][] matrix) {
        float[][] turned = new float[matrix[0].length][matrix.length];
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < turned.length; column++) {
                turned[column][row] = matrix[row][column];
            }
        }
        return turned;
    }
}
