package dev.sitrep.internal.cli.train;

import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.cli.options.TrainOptions;
import dev.sitrep.internal.lab.paper.PaperTrainer;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "salience",
        description = {
            "Train the paper's salience model, and tune the thresholds of ap-salience, ap, rank and hac.",
            "--data may also be a folder of your own judged events in TREC's formats."
        })
public final class TrainSalience implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TrainOptions options;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        PaperTrainer trainer = new PaperTrainer(options.data(), options.models(), options.seed());
        tables.show(trainer.train(options.out(), spec.commandLine().getErr()::println));
        return 0;
    }
}
