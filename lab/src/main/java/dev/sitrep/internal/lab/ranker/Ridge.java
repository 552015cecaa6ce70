package dev.sitrep.internal.lab.ranker;

import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** The normal equations of a ridge regression, which can be summed over groups of examples. */
final class Ridge {
    private final int size;
    private final double[][] gram;
    private final double[] moments;

    Ridge(int size) {
        this.size = size;
        gram = new double[size][size];
        moments = new double[size];
    }

    /** Adds an example whose inputs are 0 but at {@code indexes}. */
    void add(int[] indexes, double[] inputs, double target) {
        for (int i = 0; i < indexes.length; i++) {
            moments[indexes[i]] += inputs[i] * target;
            for (int j = 0; j < indexes.length; j++) {
                gram[indexes[i]][indexes[j]] += inputs[i] * inputs[j];
            }
        }
    }

    void add(double[] inputs, double target) {
        for (int i = 0; i < size; i++) {
            moments[i] += inputs[i] * target;
            addTo(gram[i], inputs[i], inputs);
        }
    }

    void add(Ridge other) {
        addTo(moments, 1, other.moments);
        for (int i = 0; i < size; i++) {
            addTo(gram[i], 1, other.gram[i]);
        }
    }

    private static void addTo(double[] sum, double weight, double[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * row[i];
        }
    }

    float[] solve(IntToDoubleFunction penalty) {
        DMatrixRMaj left = new DMatrixRMaj(gram);
        for (int i = 0; i < size; i++) {
            left.add(i, i, penalty.applyAsDouble(i));
        }
        DMatrixRMaj solution = new DMatrixRMaj(size, 1);
        if (!CommonOps_DDRM.solveSPD(left, new DMatrixRMaj(moments), solution)) {
            throw new IllegalStateException("a penalised Gram matrix must be positive definite");
        }
        float[] weights = new float[size];
        for (int i = 0; i < size; i++) {
            weights[i] = (float) solution.get(i);
        }
        return weights;
    }
}
