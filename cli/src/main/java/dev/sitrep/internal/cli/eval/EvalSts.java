package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.cli.options.ModelOptions;
import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.lab.space.StsBenchmark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sts",
        description = "Score each kind of sentence vector against people's ratings of similarity: the STS benchmark.")
public final class EvalSts implements Callable<Integer> {
    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "The data folder, with labels/stsb-dev.csv and labels/stsb-test.csv.")
    private Path data;

    @Mixin
    private ModelOptions models;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        tables.show(StsBenchmark.table(data, models.models()));
        return 0;
    }
}
