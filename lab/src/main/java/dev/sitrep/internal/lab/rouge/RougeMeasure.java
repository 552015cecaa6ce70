package dev.sitrep.internal.lab.rouge;

/** What is counted (Lin 2004, sections 2, 3.2 and 5.1). */
public enum RougeMeasure {
    /** Words. */
    ROUGE_1,
    /** Pairs of adjacent words. */
    ROUGE_2,
    /** For each sentence of a reference, the union of its longest common subsequences with the summary's sentences. */
    ROUGE_L,
    /** Words, and pairs with at most four words between them. */
    ROUGE_SU4;

    public String label() {
        return name().replace('_', '-');
    }
}
