package dev.sitrep.internal.semantic;

import dev.sitrep.internal.model.BinaryOutput;
import dev.sitrep.internal.model.Models;

/**
 * A latent semantic space (Landauer et al. 1998), as in section 3.1 of Embra (Hachey et al. 2005): a vector of unit length
 * for each term, from the singular value decomposition of a matrix of terms by articles.
 */
public final class WordSpace implements Encoder {
    public static final String FILE = "lsa.bin";
    public static final int FORMAT = 1;

    private final WordVectors words;

    public WordSpace(WordVectors words) {
        this.words = words;
    }

    public static WordSpace lsa(Models models) {
        return models.load(FILE, FORMAT, WordSpace.class, (in, version) -> new WordSpace(WordVectors.read(in)));
    }

    public void write(BinaryOutput out) {
        words.write(out);
    }

    /** Embra's sentence vector: the plain mean of the words' vectors, here scaled to unit length, or all zero. */
    public float[] meanOfWords(String text) {
        WordVectors.Bag bag = words.bagOf(text);
        return direction(bag.counts(), bag.vectors());
    }

    /** The mean with each word weighted by its inverse document frequency. */
    @Override
    public float[] encode(String text) {
        WordVectors.Bag bag = words.bagOf(text);
        return direction(bag.tfIdf(), bag.vectors());
    }

    private float[] direction(float[] weights, float[][] vectors) {
        float[] sum = new float[words.dimensions()];
        Vectors.combine(weights, vectors, sum);
        return Vectors.normalise(sum);
    }
}
