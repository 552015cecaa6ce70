package dev.sitrep.internal.cli.train;

import dev.sitrep.internal.cli.options.TrainOptions;
import dev.sitrep.internal.lab.text.LexiconTrainer;
import dev.sitrep.internal.text.Lexicon;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "lemmas", description = "Build the table of lemmas and word classes from WordNet and the corpora.")
public final class TrainLemmas implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TrainOptions options;

    @Override
    public Integer call() throws IOException {
        int words = LexiconTrainer.train(options.data(), options.out());
        spec.commandLine().getOut().println(options.out().resolve(Lexicon.FILE) + ": " + words + " words");
        return 0;
    }
}
