package dev.sitrep.internal.lab.space;

import java.util.Arrays;

/** A matrix that stores, for each row, the columns that are not zero and their values. */
record SparseMatrix(int[][] columns, float[][] values, int width) {
    int height() {
        return columns.length;
    }

    /** The rows of {@code dense} that the cells of {@code row} multiply. */
    float[][] gather(int row, float[][] dense) {
        float[][] gathered = new float[columns[row].length][];
        Arrays.setAll(gathered, i -> dense[columns[row][i]]);
        return gathered;
    }

    SparseMatrix transpose() {
        int[] left = new int[width];
        Arrays.stream(columns).flatMapToInt(Arrays::stream).forEach(column -> left[column]++);
        SparseMatrix turned = new SparseMatrix(new int[width][], new float[width][], height());
        Arrays.setAll(turned.columns, column -> new int[left[column]]);
        Arrays.setAll(turned.values, column -> new float[left[column]]);
        for (int row = height() - 1; row >= 0; row--) {
            for (int i = 0; i < columns[row].length; i++) {
                int column = columns[row][i];
                turned.columns[column][--left[column]] = row;
                turned.values[column][left[column]] = values[row][i];
            }
        }
        return turned;
    }
}
