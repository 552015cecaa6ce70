package dev.sitrep.internal.cli.options;

import dev.sitrep.internal.model.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** What every kind of training takes. */
public final class TrainOptions {
    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "The data folder; docs/training.md gives its layout.")
    private Path data;

    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "DIR",
            description = "Where the model and its manifest go.")
    private Path out;

    @Option(
            names = "--seed",
            defaultValue = "1",
            description = "Seed of every random choice (default: ${DEFAULT-VALUE}).")
    private long seed;

    public Path data() {
        return data;
    }

    public Path out() {
        return out;
    }

    public long seed() {
        return seed;
    }

    /** The models to build on: those already in the output folder, and otherwise those that ship. */
    public Models models() throws IOException {
        return Models.in(Files.createDirectories(out));
    }
}
