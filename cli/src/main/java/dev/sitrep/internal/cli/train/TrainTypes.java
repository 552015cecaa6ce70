package dev.sitrep.internal.cli.train;

import dev.sitrep.internal.cli.options.TrainOptions;
import dev.sitrep.internal.lab.salience.TypeWordsTrainer;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "types",
        description = "List each event type's synonyms, hypernyms and hyponyms from the bundled WordNet.")
public final class TrainTypes implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TrainOptions options;

    @Override
    public Integer call() throws IOException {
        TypeWordsTrainer.train(options.out(), options.seed())
                .forEach((type, words) -> spec.commandLine().getOut().println(type + ": " + String.join(" ", words)));
        return 0;
    }
}
