package dev.sitrep.internal.flink;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.Models;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells each worker where its models are. All the tasks in one process share an analyzer, and so its models and cache.
 *
 * @param folder as every worker sees it, or null for the models in the job's jar
 */
record ModelSource(@Nullable String folder) implements Serializable {
    private static final Map<ModelSource, Analyzer> ANALYZERS = new ConcurrentHashMap<>();

    Analyzer analyzer() {
        return ANALYZERS.computeIfAbsent(
                this, source -> new Analyzer(folder == null ? Models.shipped() : Models.in(Path.of(folder))));
    }
}
