package dev.sitrep.internal.lab.trec;

/** An assessor's judgment that the span from {@code start} to {@code end} of a pooled sentence conveys a nugget. */
public record Match(Nugget nugget, int start, int end) {}
