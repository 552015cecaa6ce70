package dev.sitrep.internal.lab.names;

import dev.sitrep.internal.model.BinaryOutput;
import dev.sitrep.internal.names.NameTagger;
import dev.sitrep.internal.names.Tags;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The averaged structured perceptron (Collins 2002, sections 2.1 and 2.5) that {@link NameTagger} applies. */
final class Perceptron {
    /** Training asks the right tag to win by this much, which makes up for the teacher's noise. */
    private static final float MARGIN = 12;

    private final int size;
    /** The features' weights, followed by the transitions'. */
    private final float[] weights;
    /** Each change times the step at which it was made, from which the average follows. */
    private final double[] timed;

    private int step = 1;

    Perceptron(int buckets) {
        size = buckets * Tags.COUNT;
        weights = new float[size + Tags.COUNT * Tags.COUNT];
        timed = new double[weights.length];
    }

    /** {@code features} has each token's hashes, or null for a token that cannot be in a name. */
    void learn(int[] @Nullable [] features, int[] right) {
        float[] @Nullable [] scores = new float[features.length][];
        for (int token = 0; token < features.length; token++) {
            int[] hashes = features[token];
            if (hashes != null) {
                float[] own = new float[Tags.COUNT];
                own[right[token]] = -MARGIN;
                for (int hash : hashes) {
                    int offset = NameTagger.offset(hash, size);
                    for (int tag = 0; tag < Tags.COUNT; tag++) {
                        own[tag] += weights[offset + tag];
                    }
                }
                scores[token] = own;
            }
        }
        int[] guess = Tags.decode(scores, Arrays.copyOfRange(weights, size, weights.length));
        for (int token = 0; token < features.length; token++) {
            int[] hashes = features[token];
            if (hashes != null && guess[token] != right[token]) {
                for (int hash : hashes) {
                    change(NameTagger.offset(hash, size) + right[token], 1);
                    change(NameTagger.offset(hash, size) + guess[token], -1);
                }
            }
            change(transition(right, token), 1);
            change(transition(guess, token), -1);
        }
        step++;
    }

    /** Writes the averaged weights, scaled so that all but one in 20,000 fit in a byte. */
    void write(BinaryOutput out) {
        double[] mean = IntStream.range(0, weights.length)
                .mapToDouble(i -> weights[i] - timed[i] / step)
                .toArray();
        double[] sizes = Arrays.stream(mean).map(Math::abs).sorted().toArray();
        double scale = Byte.MAX_VALUE / Math.max(1, sizes[sizes.length - 1 - sizes.length / 20_000]);
        byte[] features = new byte[size];
        for (int i = 0; i < size; i++) {
            features[i] = (byte) Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, Math.round(mean[i] * scale)));
        }
        float[] transitions = new float[mean.length - size];
        for (int i = 0; i < transitions.length; i++) {
            transitions[i] = (float) (mean[size + i] * scale);
        }
        out.putBytes(features);
        out.putFloats(transitions);
    }

    private int transition(int[] tags, int token) {
        return size + (token == 0 ? 0 : tags[token - 1]) * Tags.COUNT + tags[token];
    }

    private void change(int index, int by) {
        weights[index] += (float) by;
        timed[index] += (double) by * step;
    }
}
