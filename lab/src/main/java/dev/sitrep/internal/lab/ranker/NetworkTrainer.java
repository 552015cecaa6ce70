package dev.sitrep.internal.lab.ranker;

import dev.sitrep.internal.news.GainNetwork;
import dev.sitrep.internal.semantic.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/** Fits a {@link GainNetwork} by Adam (Kingma and Ba 2015) on the Poisson deviance, with weight decay. */
final class NetworkTrainer {
    static final int NETWORKS = 8;
    static final int UNITS = 48;
    static final int STEPS = 1500;
    static final float DECAY = 0.004f;

    private static final int BATCH = 256;
    private static final float RATE = 0.01f;
    private static final float FIRST_WEIGHTS = 0.2f;

    /** This share of each input's values, at either end, lies outside the range that the network will accept. */
    private static final double TAIL = 0.005;

    /** The features of a sentence in some state of the method, and what telling it then would have gained. */
    record Example(float[] features, float gain) {}

    private NetworkTrainer() {}

    /** The geometric mean of several fits, which is itself one wider network, and depends less on the seed. */
    static GainNetwork fitSeveral(List<Example> examples, ToDoubleFunction<Example> emphasis, long seed) {
        List<GainNetwork> fits = IntStream.range(0, NETWORKS)
                .parallel()
                .mapToObj(i -> fit(examples, emphasis, seed + i))
                .toList();
        int width = fits.get(0).output().length - UNITS;
        float[] output = new float[width + NETWORKS * UNITS];
        for (int fit = 0; fit < NETWORKS; fit++) {
            float[] own = fits.get(fit).output();
            for (int i = 0; i < own.length; i++) {
                output[i < width ? i : i + fit * UNITS] += own[i] / NETWORKS;
            }
        }
        return new GainNetwork(
                fits.get(0).scale(),
                fits.stream().flatMap(fit -> Arrays.stream(fit.hidden())).toArray(float[][]::new),
                output);
    }

    /** Examples are drawn in proportion to their {@code emphasis}. */
    static GainNetwork fit(List<Example> examples, ToDoubleFunction<Example> emphasis, long seed) {
        GainNetwork.Scale scale = scale(examples);
        float[][] inputs = examples.stream()
                .map(example -> scale.apply(example.features()))
                .toArray(float[][]::new);
        int width = inputs[0].length;
        double[] cumulative = examples.stream().mapToDouble(emphasis).toArray();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
        Random random = new Random(seed);
        // The hidden units' rows, then the output's.
        float[][] weights = new float[UNITS + 1][];
        for (int unit = 0; unit < UNITS; unit++) {
            weights[unit] = new float[width];
            for (int i = 0; i < width - 1; i++) {
                weights[unit][i] = FIRST_WEIGHTS * (float) random.nextGaussian();
            }
        }
        weights[UNITS] = new float[width + UNITS];
        weights[UNITS][width - 1] = (float) StrictMath.log(
                1e-3 + examples.stream().mapToDouble(Example::gain).average().orElseThrow());
        float[][] mean = zerosLike(weights);
        float[][] square = zerosLike(weights);
        for (int step = 1; step <= STEPS; step++) {
            float[][] gradient = zerosLike(weights);
            for (int drawn = 0; drawn < BATCH; drawn++) {
                int found = Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[cumulative.length - 1]);
                int i = found < 0 ? -found - 1 : found;
                addGradient(weights, inputs[i], examples.get(i).gain(), gradient);
            }
            float rate = RATE * (1 - step / (float) STEPS);
            for (int row = 0; row < weights.length; row++) {
                for (int i = 0; i < weights[row].length; i++) {
                    float slope = gradient[row][i] / BATCH + (i == width - 1 ? 0 : DECAY * weights[row][i]);
                    mean[row][i] = 0.9f * mean[row][i] + 0.1f * slope;
                    square[row][i] = 0.99f * square[row][i] + 0.01f * slope * slope;
                    weights[row][i] -= rate * mean[row][i] / ((float) Math.sqrt(square[row][i]) + 1e-6f);
                }
            }
        }
        return new GainNetwork(scale, Arrays.copyOf(weights, UNITS), weights[UNITS]);
    }

    private static void addGradient(float[][] weights, float[] input, float gain, float[][] gradient) {
        float[] output = weights[UNITS];
        float[] layer = Arrays.copyOf(input, output.length);
        for (int unit = 0; unit < UNITS; unit++) {
            layer[input.length + unit] = Math.max(0, Vectors.dot(weights[unit], input));
        }
        float error = (float) StrictMath.exp(Math.min(3, Vectors.dot(output, layer))) - gain;
        Vectors.addTo(gradient[UNITS], error, layer);
        for (int unit = 0; unit < UNITS; unit++) {
            if (layer[input.length + unit] > 0) {
                Vectors.addTo(gradient[unit], error * output[input.length + unit], input);
            }
        }
    }

    private static GainNetwork.Scale scale(List<Example> examples) {
        int width = examples.get(0).features().length;
        GainNetwork.Scale scale =
                new GainNetwork.Scale(new float[width], new float[width], new float[width], new float[width]);
        for (int i = 0; i < width; i++) {
            int feature = i;
            double[] values = examples.stream()
                    .mapToDouble(example -> example.features()[feature])
                    .sorted()
                    .toArray();
            int tail = (int) (TAIL * values.length);
            scale.low()[i] = (float) values[tail];
            scale.high()[i] = (float) values[values.length - 1 - tail];
            scale.mean()[i] = (float) StatUtils.mean(values);
            scale.deviation()[i] = (float) Math.max(1e-3, Math.sqrt(StatUtils.variance(values)));
        }
        return scale;
    }

    private static float[][] zerosLike(float[][] weights) {
        return Arrays.stream(weights).map(row -> new float[row.length]).toArray(float[][]::new);
    }
}
