package dev.sitrep.internal.cluster;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Points with their exact copies merged into one weighted point, as in Zhang, Furtlehner and Sebag (2008). Messages
 * between copies are perfectly symmetric, so left apart they can oscillate for ever, or all become exemplars.
 */
final class Copies {
    private final int[] groupOf;
    private final int[] kept;
    private final int[] weights;

    private record Row(float[] values) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Row row && Arrays.equals(values, row.values);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(values);
        }
    }

    /** Points with equal {@code rows} are copies. The first of highest preference stands for the others. */
    Copies(float[][] rows, float[] preference) {
        Map<Row, Integer> groups = new HashMap<>();
        groupOf = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            groupOf[i] = groups.computeIfAbsent(new Row(rows[i]), row -> groups.size());
        }
        kept = new int[groups.size()];
        weights = new int[groups.size()];
        for (int i = 0; i < rows.length; i++) {
            int group = groupOf[i];
            if (weights[group]++ == 0 || preference[i] > preference[kept[group]]) {
                kept[group] = i;
            }
        }
    }

    /** The point that stands for each group. */
    int[] kept() {
        return kept;
    }

    /** The size of each group. */
    int[] weights() {
        return weights;
    }

    /** Turns a clustering of the groups into one of all the points. */
    Clustering expand(Clustering ofGroups) {
        int[] exemplarOf = Arrays.stream(groupOf)
                .map(group -> kept[ofGroups.exemplarOf()[group]])
                .toArray();
        return new Clustering(exemplarOf, ofGroups.converged());
    }
}
