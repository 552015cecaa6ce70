package dev.sitrep.internal.cluster;

import dev.sitrep.internal.semantic.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Divides vectors into parts of bounded size that keep similar ones together, by bisecting k-means. */
final class Neighbourhoods {
    private static final int ROUNDS = 8;

    private Neighbourhoods() {}

    /** Returns each part's points in ascending order. */
    static List<int[]> of(float[][] unitVectors, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("a part must hold at least one point, not " + limit);
        }
        List<int[]> parts = new ArrayList<>();
        divide(unitVectors, IntStream.range(0, unitVectors.length).toArray(), limit, parts);
        return parts;
    }

    private static void divide(float[][] vectors, int[] points, int limit, List<int[]> parts) {
        if (points.length <= limit) {
            parts.add(points);
            return;
        }
        int middle = points.length / 2;
        int[][] sides = {Arrays.copyOf(points, middle), Arrays.copyOfRange(points, middle, points.length)};
        for (int round = 0; round < ROUNDS; round++) {
            float[] across = Members.direction(vectors, sides[1]);
            Vectors.addTo(across, -1, Members.direction(vectors, sides[0]));
            sides = split(vectors, points, across);
        }
        divide(vectors, sides[0], limit, parts);
        divide(vectors, sides[1], limit, parts);
    }

    /** Cuts where the points change sides, but leaves each side a fifth of them, so that the recursion is shallow. */
    private static int[][] split(float[][] vectors, int[] points, float[] across) {
        double[] position = Arrays.stream(points)
                .mapToDouble(i -> Vectors.dot(vectors[i], across))
                .toArray();
        int[] order = IntStream.range(0, points.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> position[i]))
                .mapToInt(i -> points[i])
                .toArray();
        int below = (int) Arrays.stream(position).filter(value -> value < 0).count();
        int fewest = Math.max(1, points.length / 5);
        int cut = Math.max(fewest, Math.min(below, points.length - fewest));
        return new int[][] {
            Arrays.stream(order, 0, cut).sorted().toArray(),
            Arrays.stream(order, cut, order.length).sorted().toArray()
        };
    }
}
