package dev.sitrep.internal.cluster;

import dev.sitrep.internal.semantic.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** What the clustering methods ask of a set of points, given by their numbers. */
final class Members {
    private Members() {}

    /** The points that share each label, in ascending order. A label is itself the number of a point. */
    static List<int[]> groups(int[] labels) {
        int[] left = new int[labels.length];
        for (int label : labels) {
            left[label]++;
        }
        int[][] groups = new int[labels.length][];
        Arrays.setAll(groups, label -> new int[left[label]]);
        for (int i = labels.length - 1; i >= 0; i--) {
            groups[labels[i]][--left[labels[i]]] = i;
        }
        return Arrays.stream(groups).filter(members -> members.length > 0).toList();
    }

    /** The member with the highest score; the first of equals. */
    static int best(int[] members, IntToDoubleFunction score) {
        int best = members[0];
        double highest = Double.NEGATIVE_INFINITY;
        for (int member : members) {
            double value = score.applyAsDouble(member);
            if (value > highest) {
                highest = value;
                best = member;
            }
        }
        return best;
    }

    /** The members' mean, at unit length. */
    static float[] direction(float[][] vectors, int[] members) {
        float[] sum = new float[vectors[members[0]].length];
        for (int member : members) {
            Vectors.addTo(sum, 1, vectors[member]);
        }
        return Vectors.normalise(sum);
    }
}
