package dev.sitrep.internal.brief;

import java.util.Locale;

/** The ways of choosing a brief's sentences. */
public enum BriefMethod {
    /** Coverage of what the relevant documents agree on. */
    SITREP,
    /** Hachey, Murray and Reitter (2005). */
    EMBRA,
    /** Maximal marginal relevance over tf-idf vectors. */
    MMR,
    /** The start of the latest document. */
    LEAD;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
