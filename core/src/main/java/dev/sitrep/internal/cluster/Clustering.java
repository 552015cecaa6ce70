package dev.sitrep.internal.cluster;

import java.util.stream.IntStream;

/**
 * Points grouped around exemplars.
 *
 * @param exemplarOf for each point, the point that stands for its cluster; an exemplar stands for itself
 * @param converged false when the search stopped at its iteration limit, and these are the clusters it had then
 */
public record Clustering(int[] exemplarOf, boolean converged) {
    /** The exemplars, in ascending order. */
    public int[] exemplars() {
        return IntStream.range(0, exemplarOf.length)
                .filter(i -> exemplarOf[i] == i)
                .toArray();
    }

    /** For each exemplar the size of its cluster, and 0 for every other point. */
    public int[] sizes() {
        int[] sizes = new int[exemplarOf.length];
        for (int exemplar : exemplarOf) {
            sizes[exemplar]++;
        }
        return sizes;
    }
}
