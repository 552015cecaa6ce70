package dev.sitrep.internal.lab.stats;

import dev.sitrep.internal.lab.data.Table;
import java.util.Collection;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/** A mean with its 95% confidence interval. */
public record Interval(double mean, double low, double high) {
    private static final int RESAMPLES = 10_000;
    private static final long SEED = 1;

    /** The percentile bootstrap (Efron 1979) over {@code values}, one for each event or topic. It repeats exactly. */
    public static Interval bootstrap(double[] values) {
        if (values.length == 0) {
            throw new IllegalArgumentException("an interval needs at least one value");
        }
        Random random = new Random(SEED);
        double[] means = new double[RESAMPLES];
        for (int i = 0; i < RESAMPLES; i++) {
            for (int drawn = 0; drawn < values.length; drawn++) {
                means[i] += values[random.nextInt(values.length)] / values.length;
            }
        }
        Percentile percentile = new Percentile();
        return new Interval(StatUtils.mean(values), percentile.evaluate(means, 2.5), percentile.evaluate(means, 97.5));
    }

    public static <T> Interval bootstrap(Collection<T> items, ToDoubleFunction<T> measure) {
        return bootstrap(items.stream().mapToDouble(measure).toArray());
    }

    /** As a table shows it: {@code 0.281 (0.243 to 0.320)}. */
    public String format(int decimals) {
        return Table.number(mean, decimals) + " (" + Table.number(low, decimals) + " to " + Table.number(high, decimals)
                + ")";
    }
}
