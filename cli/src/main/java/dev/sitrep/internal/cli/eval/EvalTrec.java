package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.lab.trec.RunFile;
import dev.sitrep.internal.lab.trec.TrecData;
import dev.sitrep.internal.lab.trec.TrecTables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "trec",
        description = {
            "Score any system's run by the measures of TREC Temporal Summarization 2014.",
            "A run has a line an update: topic team run document sentence time confidence."
        })
public final class EvalTrec implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "RUN", description = "Run files, plain or gzipped.")
    private List<Path> files;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "A folder with topics.xml, nuggets.tsv, updates.tsv and matches.tsv, or a folder of such.")
    private Path data;

    @Option(names = "--by-event", description = "Also show each event's scores.")
    private boolean byEvent;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        List<JudgedEvent> judged = TrecData.read(data);
        List<RunFile.Run> runs = RunFile.read(files, judged);
        List<JudgedEvent> events = RunFile.attempted(runs, judged);
        RunFile.warnings(runs, judged)
                .forEach(note -> spec.commandLine().getErr().println("sitrep: " + note));
        if (byEvent) {
            tables.show(TrecTables.byEvent(runs, events));
        }
        tables.show(TrecTables.means(runs, events));
        return 0;
    }
}
