package dev.sitrep.internal.semantic;

import dev.sitrep.internal.model.Models;

/** A latent semantic space. */
public final class WordSpace implements Encoder {
    private WordSpace() {}

    public static WordSpace lsa(Models models) {
        return models.load("lsa.bin", 1, WordSpace.class, (in, version) -> new WordSpace());
    }

    public float[] meanOfWords(String text) {
        return encode(text);
    }

    @Override
    public float[] encode(String text) {
        throw new UnsupportedOperationException("the space is not trained yet");
    }
}
