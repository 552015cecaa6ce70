package dev.sitrep.internal.lab.rouge;

import java.util.Collection;

/** Three shares from 0 to 1. */
public record RougeScore(double recall, double precision, double f1) {
    static RougeScore of(double hits, double inReferences, double inSummary) {
        return hits == 0
                ? new RougeScore(0, 0, 0)
                : new RougeScore(hits / inReferences, hits / inSummary, 2 * hits / (inReferences + inSummary));
    }

    /** The mean of each share; zeros if there are no scores. */
    public static RougeScore mean(Collection<RougeScore> scores) {
        return new RougeScore(
                scores.stream().mapToDouble(RougeScore::recall).average().orElse(0),
                scores.stream().mapToDouble(RougeScore::precision).average().orElse(0),
                scores.stream().mapToDouble(RougeScore::f1).average().orElse(0));
    }
}
