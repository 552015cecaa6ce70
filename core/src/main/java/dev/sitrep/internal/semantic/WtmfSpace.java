package dev.sitrep.internal.semantic;

import dev.sitrep.internal.model.BinaryOutput;
import dev.sitrep.internal.model.Models;
import java.util.Arrays;

/**
 * Weighted textual matrix factorisation (Guo and Diab 2012), the similarity of Kedzie et al. (2015). A sentence's vector
 * q is the one whose products with the word vectors p best predict its tf-idf values x, where the words that it lacks
 * count a little (weight w) and should give 0:
 *
 * <pre>q = (B + (1 - w) Σ p pᵀ)⁻¹ Σ x p, summing over its words, with B = λI + w Σ p pᵀ over all words</pre>
 *
 * <p>Word vectors are kept multiplied by the inverse square root of B, which turns B into the identity. What is left
 * is solved by conjugate gradients in fewer steps than the sentence has words, with no matrix to factorise.
 */
public final class WtmfSpace implements Encoder {
    public static final String FILE = "wtmf.bin";
    public static final int FORMAT = 1;

    /** The residual, relative to the right-hand side, at which a solution is as exact as the stored vectors are. */
    private static final float TOLERANCE = 1e-3f;

    private final WordVectors words;
    private final float[][] whitening;
    private final float absentWeight;

    /**
     * Makes a space from its trained parts.
     *
     * @param words the word vectors, multiplied by {@code whitening}
     * @param whitening the symmetric inverse square root of B
     */
    public WtmfSpace(WordVectors words, float[][] whitening, float absentWeight) {
        this.words = words;
        this.whitening = whitening;
        this.absentWeight = absentWeight;
    }

    public static WtmfSpace of(Models models) {
        return models.load(
                FILE,
                FORMAT,
                WtmfSpace.class,
                (in, version) -> new WtmfSpace(
                        WordVectors.read(in), in.getList(in::getFloats).toArray(float[][]::new), in.getFloat()));
    }

    public void write(BinaryOutput out) {
        words.write(out);
        out.putList(Arrays.asList(whitening), out::putFloats);
        out.putFloat(absentWeight);
    }

    @Override
    public float[] encode(String text) {
        WordVectors.Bag bag = words.bagOf(text);
        return Vectors.normalise(foldIn(bag.vectors(), bag.tfIdf(), whitening, absentWeight));
    }

    /**
     * Solves the equation above. Training uses it both ways: for a sentence given its words, and for a word given its
     * sentences.
     *
     * @param present the whitened vectors of the cells that are not zero
     * @param values what those cells hold
     */
    public static float[] foldIn(float[][] present, float[] values, float[][] whitening, float absentWeight) {
        int dimensions = whitening.length;
        float[] solution = new float[dimensions];
        float[] residual = new float[dimensions];
        Vectors.combine(values, present, residual);
        float[] direction = residual.clone();
        float[] image = new float[dimensions];
        float[] products = new float[present.length];
        float error = Vectors.dot(residual, residual);
        float goal = TOLERANCE * TOLERANCE * error;
        for (int step = 0; step < dimensions && error > goal; step++) {
            for (int i = 0; i < present.length; i++) {
                products[i] = (1 - absentWeight) * Vectors.dot(present[i], direction);
            }
            Vectors.combine(products, present, image);
            Vectors.addTo(image, 1, direction);
            float length = error / Vectors.dot(direction, image);
            Vectors.addTo(solution, length, direction);
            Vectors.addTo(residual, -length, image);
            float previous = error;
            error = Vectors.dot(residual, residual);
            float carried = error / previous;
            for (int d = 0; d < dimensions; d++) {
                direction[d] = residual[d] + carried * direction[d];
            }
        }
        Vectors.combine(solution, whitening, image);
        return image;
    }
}
