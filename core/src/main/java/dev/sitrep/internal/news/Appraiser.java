package dev.sitrep.internal.news;

import dev.sitrep.internal.batch.Candidate;
import dev.sitrep.internal.batch.UpdateLog;

/** Says how much telling a sentence would gain. Training watches and steers the method through this. */
@FunctionalInterface
public interface Appraiser {
    /** {@code features} are in the order of {@link Feature}; {@code log} holds what was told so far. */
    double gain(float[] features, Candidate candidate, UpdateLog log);
}
