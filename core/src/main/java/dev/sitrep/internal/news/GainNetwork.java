package dev.sitrep.internal.news;

import dev.sitrep.internal.model.BinaryInput;
import dev.sitrep.internal.model.BinaryOutput;
import dev.sitrep.internal.semantic.Vectors;
import java.util.List;

/**
 * Predicts how much new information a sentence would add, from its {@link Feature}s: a Poisson regression with one
 * hidden layer beside the linear part. Inputs are held to the range seen in training, so that an unusual stream is
 * treated like the nearest usual one.
 *
 * @param hidden a row a unit: the inputs' weights, then a constant
 * @param output the inputs' weights, a constant, then the units' weights
 */
public record GainNetwork(Scale scale, float[][] hidden, float[] output) {
    /** Each input's range, mean and standard deviation in training. */
    public record Scale(float[] low, float[] high, float[] mean, float[] deviation) {
        /** The standardised inputs, followed by a 1. */
        public float[] apply(float[] features) {
            float[] inputs = new float[features.length + 1];
            for (int i = 0; i < features.length; i++) {
                inputs[i] = (Math.max(low[i], Math.min(high[i], features[i])) - mean[i]) / deviation[i];
            }
            inputs[features.length] = 1;
            return inputs;
        }
    }

    /** The expected root of the gain in key facts, which is near the chance of bringing any. */
    public double gain(float[] features) {
        float[] inputs = scale.apply(features);
        double sum = 0;
        for (int i = 0; i < inputs.length; i++) {
            sum += output[i] * inputs[i];
        }
        for (int unit = 0; unit < hidden.length; unit++) {
            sum += output[inputs.length + unit] * Math.max(0, Vectors.dot(hidden[unit], inputs));
        }
        return StrictMath.exp(sum);
    }

    void write(BinaryOutput out) {
        List.of(scale.low, scale.high, scale.mean, scale.deviation).forEach(out::putFloats);
        out.putList(List.of(hidden), out::putFloats);
        out.putFloats(output);
    }

    static GainNetwork read(BinaryInput in) {
        Scale scale = new Scale(in.getFloats(), in.getFloats(), in.getFloats(), in.getFloats());
        return new GainNetwork(scale, in.getList(in::getFloats).toArray(float[][]::new), in.getFloats());
    }
}
