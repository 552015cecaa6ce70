package dev.sitrep.internal.cluster;

import java.util.Arrays;

/**
 * The responsibilities and availabilities of affinity propagation (Frey and Dueck 2007, equations 1 to 3), stored only
 * for the edges that can matter. The result is that of the dense algorithm.
 *
 * <p>Point i needs the two largest values of s(i,k) + a(i,k), and an availability is never positive. So while s(i,k)
 * is below the second of them, edge (i,k) is neither, its responsibility is negative, and it adds nothing to any sum.
 * Such an edge <em>sleeps</em>: its availability is the same for every sleeping edge into k, and its responsibility is
 * a damped s(i,k) less the damped maximum of row i. Each row keeps a floor under which its edges sleep, and lowers it
 * when the second largest value falls below it, working out the messages of the edges that wake.
 */
final class Messages {
    /** Each lowering of a floor wakes about this many edges, or as many as are awake already. */
    private static final int FEWEST_WOKEN = 32;

    private final double kept;
    private final double fresh;
    private final Row[] rows;
    private final double[] selfAvailability;
    private final double[] sleepingAvailability;
    /** For each candidate k: r(k,k) plus the positive responsibilities that it was sent in the last iteration. */
    private final double[] support;
    /** The same without r(k,k), as it is added up during an iteration. */
    private final double[] gathered;
    /** What damping has made so far of a message that was always 1. */
    private double dampedOne;

    /** Row i of {@code similarity} counts {@code weights[i]} times. Its diagonal is not read. */
    Messages(float[][] similarity, int[] weights, double[] preference, double damping) {
        int n = similarity.length;
        kept = damping;
        fresh = 1 - damping;
        selfAvailability = new double[n];
        sleepingAvailability = new double[n];
        support = new double[n];
        gathered = new double[n];
        rows = new Row[n];
        for (int i = 0; i < n; i++) {
            rows[i] = new Row(i, similarity[i], weights[i], preference[i]);
        }
    }

    void iterate() {
        Arrays.fill(gathered, 0);
        for (Row row : rows) {
            row.receiveAvailabilities();
            row.sendResponsibilities();
        }
        for (int k = 0; k < rows.length; k++) {
            support[k] = rows[k].selfResponsibility + gathered[k];
            selfAvailability[k] = damp(selfAvailability[k], gathered[k]);
            sleepingAvailability[k] = damp(sleepingAvailability[k], Math.min(0, support[k]));
        }
        dampedOne = damp(dampedOne, 1);
    }

    /** a(k,k) + r(k,k): point k is an exemplar when this is positive. */
    double evidence(int k) {
        return selfAvailability[k] + rows[k].selfResponsibility;
    }

    private double damp(double old, double computed) {
        return kept * old + fresh * computed;
    }

    /** One point's edges to its candidate exemplars. */
    private final class Row {
        private static final int SELF = -1;

        private final int point;
        private final float[] all;
        private final double weight;
        private final double preference;
        private float floor = Float.POSITIVE_INFINITY;
        private double selfResponsibility;
        private double dampedBest;

        private int awake;
        private int[] candidate = {};
        private float[] similarity = {};
        private double[] responsibility = {};
        private double[] availability = {};

        private double best;
        private double second;
        private int bestEdge;

        Row(int point, float[] all, int weight, double preference) {
            this.point = point;
            this.all = all;
            this.weight = weight;
            this.preference = preference;
        }

        void receiveAvailabilities() {
            best = preference + selfAvailability[point];
            bestEdge = SELF;
            second = Double.NEGATIVE_INFINITY;
            for (int e = 0; e < awake; e++) {
                double fromOthers = support[candidate[e]] - Math.max(0, responsibility[e]);
                availability[e] = damp(availability[e], Math.min(0, fromOthers));
                rank(e);
            }
            while (second < weight * floor) {
                lowerFloor();
            }
        }

        void sendResponsibilities() {
            for (int e = 0; e < awake; e++) {
                responsibility[e] = damp(responsibility[e], weight * similarity[e] - (e == bestEdge ? second : best));
                gathered[candidate[e]] += Math.max(0, responsibility[e]);
            }
            selfResponsibility = damp(selfResponsibility, preference - (bestEdge == SELF ? second : best));
            dampedBest = damp(dampedBest, best);
        }

        private void rank(int edge) {
            double value = weight * similarity[edge] + availability[edge];
            if (value > second) {
                second = Math.min(value, best);
                if (value > best) {
                    best = value;
                    bestEdge = edge;
                }
            }
        }

        /** The next value down among every m-th edge lies about m edges down among them all, and needs no sorting. */
        private void lowerFloor() {
            float old = floor;
            float lowered = Float.NEGATIVE_INFINITY;
            for (int k = 0, step = Math.max(FEWEST_WOKEN, awake); k < all.length; k += step) {
                if (all[k] < old && all[k] > lowered) {
                    lowered = all[k];
                }
            }
            floor = lowered;
            for (int k = 0; k < all.length; k++) {
                if (all[k] >= lowered && all[k] < old && k != point) {
                    wake(k);
                }
            }
        }

        private void wake(int k) {
            if (awake == candidate.length) {
                int room = Math.min(all.length, awake + awake / 2 + FEWEST_WOKEN);
                candidate = Arrays.copyOf(candidate, room);
                similarity = Arrays.copyOf(similarity, room);
                responsibility = Arrays.copyOf(responsibility, room);
                availability = Arrays.copyOf(availability, room);
            }
            candidate[awake] = k;
            similarity[awake] = all[k];
            responsibility[awake] = dampedOne * weight * all[k] - dampedBest;
            availability[awake] = sleepingAvailability[k];
            rank(awake++);
        }
    }
}
