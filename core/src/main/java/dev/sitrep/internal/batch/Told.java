package dev.sitrep.internal.batch;

import dev.sitrep.Update;
import dev.sitrep.internal.analysis.AnalyzedSentence;

/** An update, with the analysis of its sentence. */
public record Told(Update update, AnalyzedSentence sentence) {}
