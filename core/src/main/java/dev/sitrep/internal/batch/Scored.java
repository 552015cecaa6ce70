package dev.sitrep.internal.batch;

import java.util.Comparator;

/** A candidate with its predicted salience. */
public record Scored(Candidate candidate, double salience) {
    /** Most salient first. Sorting is stable, so ties stay in stream order. */
    public static final Comparator<Scored> BY_SALIENCE =
            Comparator.comparingDouble(Scored::salience).reversed();
}
