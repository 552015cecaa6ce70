package dev.sitrep.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MessagesTest {
    private static final double DAMPING = 0.7;

    @Property(tries = 15, seed = "1")
    void sleepingEdgesChangeNothing(@ForAll @IntRange(min = 2, max = 150) int n, @ForAll long seed) {
        Random random = new Random(seed);
        float[][] given = new float[n][n];
        int[] weights = random.ints(n, 1, 3).toArray();
        double[] preference = random.doubles(n, -3, 1).toArray();
        double[][] s = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int k = 0; k < n; k++) {
                given[i][k] = random.nextInt(-50, 50) / 50f;
                s[i][k] = i == k ? preference[i] : (double) weights[i] * given[i][k];
            }
        }
        Messages messages = new Messages(given, weights, preference, DAMPING);
        double[][] r = new double[n][n];
        double[][] a = new double[n][n];
        for (int iteration = 0; iteration < 12; iteration++) {
            messages.iterate();
            iterateByTheBook(s, r, a);
            for (int k = 0; k < n; k++) {
                assertThat(messages.evidence(k)).isCloseTo(a[k][k] + r[k][k], within(1e-9));
            }
        }
    }

    private static void iterateByTheBook(double[][] s, double[][] r, double[][] a) {
        int n = s.length;
        for (int i = 0; i < n; i++) {
            for (int k = 0; k < n; k++) {
                double rival = Double.NEGATIVE_INFINITY;
                for (int other = 0; other < n; other++) {
                    rival = other == k ? rival : Math.max(rival, a[i][other] + s[i][other]);
                }
                r[i][k] = DAMPING * r[i][k] + (1 - DAMPING) * (s[i][k] - rival);
            }
        }
        for (int i = 0; i < n; i++) {
            for (int k = 0; k < n; k++) {
                double sum = 0;
                for (int other = 0; other < n; other++) {
                    sum += other == i || other == k ? 0 : Math.max(0, r[other][k]);
                }
                a[i][k] = DAMPING * a[i][k] + (1 - DAMPING) * (i == k ? sum : Math.min(0, r[k][k] + sum));
            }
        }
    }
}
