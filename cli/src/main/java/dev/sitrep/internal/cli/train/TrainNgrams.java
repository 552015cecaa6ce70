package dev.sitrep.internal.cli.train;

import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.cli.options.TrainOptions;
import dev.sitrep.internal.lab.ngram.NgramTrainer;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "ngrams",
        description = {
            "Train the 5-gram language models of news and of each event type, and measure what pruning costs.",
            "Train salience again afterwards: its features come from these."
        })
public final class TrainNgrams implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TrainOptions options;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        NgramTrainer trainer = new NgramTrainer(options.data(), options.out(), options.seed());
        tables.show(trainer.train(spec.commandLine().getErr()::println));
        return 0;
    }
}
