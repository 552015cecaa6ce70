package dev.sitrep.internal.lab.rouge;

import java.util.List;

/** Compares summaries with one reference by one measure. A text is its sentences, each as numbered tokens. */
interface Counter {
    /** The number of a token that no reference has. */
    int UNKNOWN = -1;

    record Overlap(int hits, int inReference, int inSummary) {}

    Overlap overlap(List<int[]> summary);
}
