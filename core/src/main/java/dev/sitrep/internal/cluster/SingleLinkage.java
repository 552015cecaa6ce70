package dev.sitrep.internal.cluster;

import dev.sitrep.internal.semantic.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Single-linkage agglomerative clustering cut at a cophenetic distance: the HAC baseline in section 5.4 of Kedzie et al.
 * (2015). Its flat clusters are the connected parts of the graph that joins points within that distance, so no
 * dendrogram is built and memory is linear. Time is quadratic.
 */
public final class SingleLinkage {
    /** Rounding can leave a vector this far from its own copy. */
    private static final double ROUNDING = 1e-6;

    private SingleLinkage() {}

    /** A cluster's exemplar is the member nearest to its mean. The distance is 1 less the cosine. */
    public static Clustering cluster(float[][] unitVectors, double maxCosineDistance) {
        double least = 1 - maxCosineDistance - ROUNDING;
        int[] parent = IntStream.range(0, unitVectors.length).toArray();
        Cosines.forEachPair(unitVectors, (row, from, cosines) -> {
            synchronized (parent) {
                for (int i = 0; i < cosines.length; i++) {
                    if (cosines[i] >= least) {
                        parent[root(parent, row)] = root(parent, from + i);
                    }
                }
            }
        });
        int[] exemplarOf = new int[parent.length];
        Arrays.setAll(exemplarOf, i -> root(parent, i));
        for (int[] members : Members.groups(exemplarOf)) {
            float[] mean = Members.direction(unitVectors, members);
            // Two points are equally near their mean, and rounding should not choose between them.
            int exemplar =
                    members.length == 2 ? members[0] : Members.best(members, i -> Vectors.dot(unitVectors[i], mean));
            Arrays.stream(members).forEach(i -> exemplarOf[i] = exemplar);
        }
        return new Clustering(exemplarOf, true);
    }

    private static int root(int[] parent, int point) {
        int at = point;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
