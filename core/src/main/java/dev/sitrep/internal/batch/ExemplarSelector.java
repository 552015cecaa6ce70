package dev.sitrep.internal.batch;

import java.util.List;

/** The second stage of a method: picks the sentences that stand for a batch. It remembers nothing. */
@FunctionalInterface
public interface ExemplarSelector {
    /** Lets every candidate through. */
    ExemplarSelector ALL = candidates -> new Exemplars(candidates, true);

    /** Selects from at least one candidate. */
    Exemplars select(List<Scored> candidates);

    /**
     * The selection.
     *
     * @param sentences the chosen ones among the candidates, in stream order
     * @param converged false if a clustering stopped at its iteration limit
     */
    record Exemplars(List<Scored> sentences, boolean converged) {}
}
