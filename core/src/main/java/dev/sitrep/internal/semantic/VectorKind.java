package dev.sitrep.internal.semantic;

import dev.sitrep.internal.model.Models;
import java.util.Locale;

/** The kinds of sentence vector. Vectors of different kinds cannot be compared. */
public enum VectorKind {
    /** The all-MiniLM-L6-v2 transformer. */
    MINILM,
    /** Latent semantic analysis, as in Embra. */
    LSA,
    /** Weighted textual matrix factorisation, as in Kedzie et al. (2015). */
    WTMF;

    /** Returns an encoder that loads its model when first used. */
    public Encoder encoder(Models models) {
        return switch (this) {
            case MINILM -> text -> MiniLm.shared().encode(text);
            case LSA -> text -> WordSpace.lsa(models).encode(text);
            case WTMF -> text -> WtmfSpace.of(models).encode(text);
        };
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
