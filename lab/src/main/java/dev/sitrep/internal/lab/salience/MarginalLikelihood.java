package dev.sitrep.internal.lab.salience;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;

/**
 * How likely a Gaussian process finds its training targets, and the gradient of that in the logarithms of its
 * hyperparameters (Rasmussen and Williams 2006, chapter 5). The kernel is one RBF for each group of features, plus noise.
 *
 * <p>The hyperparameters are ordered as each group's variance followed by its length scales, and last the noise.
 */
final class MarginalLikelihood {
    private final float[][] columns;
    private final List<int[]> groups;
    private final double[] targets;
    private final int n;

    /** Each group's kernel between every two points, as rows of a lower triangle. */
    private final double[][][] terms;

    private final DMatrixRMaj cholesky;
    private final double noise;
    private final double[] hyperparameters;
    private final double[] weights;

    /** Takes as many points from {@code columns} as there are targets. */
    MarginalLikelihood(float[][] columns, List<int[]> groups, double[] targets, double[] logHyperparameters) {
        this.columns = columns;
        this.groups = groups;
        this.targets = targets;
        n = targets.length;
        hyperparameters = Arrays.stream(logHyperparameters).map(Math::exp).toArray();
        noise = hyperparameters[hyperparameters.length - 1];
        terms = new double[groups.size()][n][];
        cholesky = covariance();
        // This decomposition works in place at any size, and cannot fail while the noise is positive.
        if (!new CholeskyDecompositionInner_DDRM(true).decompose(cholesky)) {
            throw new IllegalStateException("the covariance is not positive definite with a noise of " + noise);
        }
        weights = targets.clone();
        TriangularSolver_DDRM.solveL(cholesky.data, weights, n);
        TriangularSolver_DDRM.solveTranL(cholesky.data, weights, n);
    }

    /** The targets times the inverse of their covariance. */
    double[] weights() {
        return weights;
    }

    double logLikelihood() {
        double sum = -n / 2.0 * Math.log(2 * Math.PI);
        for (int i = 0; i < n; i++) {
            sum -= targets[i] * weights[i] / 2 + Math.log(cholesky.get(i, i));
        }
        return sum;
    }

    /** Each derivative is half the sum, over all pairs of points, of their sensitivity times the kernel's derivative. */
    double[] gradient() {
        double[][] sensitivity = sensitivity();
        double[] gradient = new double[hyperparameters.length];
        double[] weighted = new double[n];
        for (int i = 0; i < n; i++) {
            gradient[gradient.length - 1] += noise * sensitivity[i][i] / 2;
            for (int group = 0, at = 0; group < groups.size(); group++) {
                for (int j = 0; j <= i; j++) {
                    weighted[j] = sensitivity[i][j] * terms[group][i][j];
                    gradient[at] += j < i ? weighted[j] : weighted[j] / 2;
                }
                at++;
                for (int feature : groups.get(group)) {
                    gradient[at] +=
                            sumOfSquares(columns[feature], i, weighted) / (hyperparameters[at] * hyperparameters[at]);
                    at++;
                }
            }
        }
        return gradient;
    }

    private DMatrixRMaj covariance() {
        DMatrixRMaj covariance = new DMatrixRMaj(n, n);
        for (int i = 0; i < n; i++) {
            covariance.set(i, i, noise);
            for (int group = 0, at = 0; group < groups.size(); group++) {
                double variance = hyperparameters[at++];
                double[] row = new double[i + 1];
                for (int feature : groups.get(group)) {
                    addSquares(row, columns[feature], -0.5 / (hyperparameters[at] * hyperparameters[at]));
                    at++;
                }
                for (int j = 0; j <= i; j++) {
                    row[j] = variance * Math.exp(row[j]);
                    covariance.data[i * n + j] += row[j];
                    covariance.data[j * n + i] = covariance.data[i * n + j];
                }
                terms[group][i] = row;
            }
        }
        return covariance;
    }

    /** The lower triangle of the weights' outer product less the inverse of the covariance. */
    private double[][] sensitivity() {
        double[][] inverseFactor = new double[n][];
        double[][] sensitivity = new double[n][];
        for (int i = 0; i < n; i++) {
            double[] row = new double[i + 1];
            row[i] = 1 / cholesky.get(i, i);
            for (int k = 0; k < i; k++) {
                addScaled(row, -cholesky.get(i, k) * row[i], inverseFactor[k], k + 1);
            }
            inverseFactor[i] = row;
        }
        for (int i = 0; i < n; i++) {
            sensitivity[i] = new double[i + 1];
            addScaled(sensitivity[i], weights[i], weights, i + 1);
            for (int k = i; k < n; k++) {
                addScaled(sensitivity[i], -inverseFactor[k][i], inverseFactor[k], i + 1);
            }
        }
        return sensitivity;
    }

    private static void addScaled(double[] sums, double factor, double[] values, int length) {
        for (int j = 0; j < length; j++) {
            sums[j] += factor * values[j];
        }
    }

    /** Adds the weighted squared differences between the row's own point, which is its last, and each point up to it. */
    private static void addSquares(double[] row, float[] column, double weight) {
        double own = column[row.length - 1];
        for (int j = 0; j < row.length; j++) {
            row[j] += weight * (column[j] - own) * (column[j] - own);
        }
    }

    private static double sumOfSquares(float[] column, int point, double[] weights) {
        double own = column[point];
        double sum = 0;
        for (int j = 0; j < point; j++) {
            sum += weights[j] * (column[j] - own) * (column[j] - own);
        }
        return sum;
    }
}
