package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.cli.options.ModelOptions;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every experiment on tracking takes. */
final class ExperimentOptions {
    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "The data folder; docs/training.md gives its layout, and docs/trec.md that of judged events.")
    private Path data;

    @Option(
            names = "--seed",
            defaultValue = "1",
            description = "Seed of the folds, of training and of every sample (default: ${DEFAULT-VALUE}).")
    private long seed;

    @Mixin
    private ModelOptions models;

    Path data() {
        return data;
    }

    long seed() {
        return seed;
    }

    Analyzer analyzer() {
        return new Analyzer(models.models());
    }
}
