package dev.sitrep.internal.cli.train;

import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.cli.options.TrainOptions;
import dev.sitrep.internal.lab.space.SpaceTrainer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "space",
        description = {
            "Train the LSA and WTMF word spaces.",
            "Reads corpora/news.jsonl and corpora/wikipedia.jsonl, plain or compressed, and writes lsa.bin and wtmf.bin."
        })
public final class TrainSpace implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TrainOptions training;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Path out = Files.createDirectories(training.out());
        tables.show(new SpaceTrainer(training.data(), out, training.seed(), err::println).train());
        return 0;
    }
}
