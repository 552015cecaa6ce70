package dev.sitrep.internal.lab.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

/** Checks the sparse, iterative mathematics against Commons Math's dense, direct answers. */
class DecompositionTest {
    private static final int ROWS = 150;
    private static final int COLUMNS = 90;

    private final Random random = new Random(7);
    private final RealMatrix dense = MatrixUtils.createRealMatrix(ROWS, COLUMNS);
    private final SparseMatrix sparse = new SparseMatrix(new int[ROWS][], new float[ROWS][], COLUMNS);

    DecompositionTest() {
        for (int row = 0; row < ROWS; row++) {
            int[] columns = IntStream.range(0, COLUMNS)
                    .filter(column -> random.nextInt(column + 8) < 4)
                    .toArray();
            sparse.columns()[row] = columns;
            sparse.values()[row] = new float[columns.length];
            for (int i = 0; i < columns.length; i++) {
                sparse.values()[row][i] = 1 + random.nextInt(9);
                dense.setEntry(row, columns[i], sparse.values()[row][i]);
            }
        }
    }

    @Test
    void theTruncatedSvdAgreesWithADenseOne() {
        TruncatedSvd svd = TruncatedSvd.of(sparse, 10, 15, random);
        var expected = new SingularValueDecomposition(dense);
        RealMatrix found = real(svd.vectors());
        for (int i = 0; i < 10; i++) {
            assertThat(svd.values()[i] / expected.getSingularValues()[i]).isCloseTo(1, within(1e-4));
            assertThat(Math.abs(
                            found.getColumnVector(i).dotProduct(expected.getV().getColumnVector(i))))
                    .isCloseTo(1, within(1e-4));
        }
    }

    @Test
    void directionsThatAMatrixLacksAreZero() {
        SparseMatrix rankOne = new SparseMatrix(new int[][] {{0, 1}}, new float[][] {{3, 4}}, 2);
        TruncatedSvd svd = TruncatedSvd.of(rankOne, 2, 5, random);
        assertThat(svd.values()[0]).isCloseTo(5, within(1e-4));
        assertThat(new float[] {svd.vectors()[0][1], svd.vectors()[1][1]}).containsOnly(0f);
    }

    @Test
    void eachHalfOfWtmfSolvesItsWeightedLeastSquares() {
        assertSolves(sparse, dense);
        assertSolves(sparse.transpose(), dense.transpose());
    }

    private void assertSolves(SparseMatrix matrix, RealMatrix cells) {
        float[][] columns = TallMatrices.random(matrix.width(), 20, 1, random);
        RealMatrix p = real(columns);
        RealMatrix found = real(Factorisation.solve(matrix, columns));
        for (int row = 0; row < matrix.height(); row += 7) {
            RealVector x = cells.getRowVector(row);
            RealMatrix weighted = p.transpose()
                    .multiply(MatrixUtils.createRealDiagonalMatrix(
                            x.map(cell -> cell == 0 ? 0.01 : 1).toArray()));
            RealMatrix normal = weighted.multiply(p)
                    .add(MatrixUtils.createRealIdentityMatrix(20).scalarMultiply(20));
            RealVector expected = new LUDecomposition(normal).getSolver().solve(weighted.operate(x));
            assertThat(found.getRowVector(row).getDistance(expected)).isLessThanOrEqualTo(3e-3 * expected.getNorm());
        }
    }

    private static RealMatrix real(float[][] rows) {
        return MatrixUtils.createRealMatrix(Arrays.stream(rows)
                .map(row ->
                        IntStream.range(0, row.length).mapToDouble(i -> row[i]).toArray())
                .toArray(double[][]::new));
    }
}
