package dev.sitrep.internal.lab.stats;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.math3.stat.ranking.TiesStrategy;
import org.apache.commons.math3.util.MathArrays;

/**
 * The signed-rank test for paired scores (Wilcoxon 1945). Pairs that are equal are dropped, tied differences share their
 * mean rank, and the p-value is exact. Commons Math's own test keeps equal pairs and is exact only up to 30.
 */
public final class Wilcoxon {
    private Wilcoxon() {}

    /** The two-sided p-value of "neither system tends to score higher". It is 1 if every pair is equal. */
    public static double pValue(double[] first, double[] second) {
        double[] differences = Arrays.stream(MathArrays.ebeSubtract(first, second))
                .filter(difference -> difference != 0)
                .toArray();
        if (differences.length == 0) {
            return 1;
        }
        double[] ranks = new NaturalRanking(TiesStrategy.AVERAGE)
                .rank(Arrays.stream(differences).map(Math::abs).toArray());
        // Doubled, so that the mean rank of a tie is a whole number.
        int[] doubled = Arrays.stream(ranks).mapToInt(rank -> (int) (2 * rank)).toArray();
        int positive = IntStream.range(0, doubled.length)
                .filter(i -> differences[i] > 0)
                .map(i -> doubled[i])
                .sum();
        int smaller = Math.min(positive, Arrays.stream(doubled).sum() - positive);
        return Math.min(1, 2 * chanceOfSumAtMost(smaller, doubled));
    }

    /** The chance of such a sum when a coin decides whether each rank counts. */
    private static double chanceOfSumAtMost(int limit, int[] ranks) {
        double[] chance = new double[limit + 1];
        chance[0] = 1;
        for (int rank : ranks) {
            for (int sum = limit; sum >= 0; sum--) {
                chance[sum] = (chance[sum] + (sum >= rank ? chance[sum - rank] : 0)) / 2;
            }
        }
        return Arrays.stream(chance).sum();
    }
}
