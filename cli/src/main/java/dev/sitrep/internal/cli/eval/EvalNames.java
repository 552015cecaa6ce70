package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.cli.options.ModelOptions;
import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.lab.names.LabelledSentence;
import dev.sitrep.internal.lab.names.NameScore;
import dev.sitrep.internal.names.NameTagger;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "names", description = "Score the name tagger on sentences that people labelled, such as WikiGold.")
public final class EvalNames implements Callable<Integer> {
    @Parameters(paramLabel = "CONLL", description = "A token and its IOB tag on each line.")
    private Path file;

    @Option(
            names = "--teacher",
            paramLabel = "FILE",
            description = "Also score the teacher's labels of the same sentences.")
    private @Nullable Path teacher;

    @Mixin
    private ModelOptions models;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        List<LabelledSentence> truth = LabelledSentence.readConll(file);
        Table table = NameScore.table("names");
        NameScore.addRow(table, "Sitrep", truth, NameScore.tag(NameTagger.of(models.models()), truth));
        if (teacher != null) {
            NameScore.addRow(table, "its teacher, NLP4J", truth, LabelledSentence.read(teacher));
        }
        tables.show(table);
        return 0;
    }
}
