package dev.sitrep.internal.batch;

import dev.sitrep.internal.model.BinaryInput;
import dev.sitrep.internal.model.BinaryOutput;

/** The first stage of a method. One instance follows one event, and may remember a bounded amount of its past. */
public interface SalienceModel {
    /** The salience of each of the batch's candidates. Batches come in time order, and may have no candidates. */
    double[] score(Batch batch);

    /** Saves what is remembered, as part of the tracker's versioned state. */
    void write(BinaryOutput out);

    /** Restores what {@link #write} saved, into an instance that has scored nothing. */
    void read(BinaryInput in);

    /** For methods that do not predict salience: every sentence scores 0. */
    static SalienceModel none() {
        return new SalienceModel() {
            @Override
            public double[] score(Batch batch) {
                return new double[batch.candidates().size()];
            }

            @Override
            public void write(BinaryOutput out) {}

            @Override
            public void read(BinaryInput in) {}
        };
    }
}
