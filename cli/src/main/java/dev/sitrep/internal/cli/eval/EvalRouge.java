package dev.sitrep.internal.cli.eval;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sitrep.InputException;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.lab.rouge.Rouge;
import dev.sitrep.internal.lab.rouge.RougeMeasure;
import dev.sitrep.internal.lab.rouge.RougeScore;
import dev.sitrep.internal.lab.rouge.TopicTexts;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "rouge",
        description = "Score any system's summaries with ROUGE-1, -2, -L and -SU4, as ROUGE-1.5.5 does.",
        footer = {
            "",
            "A line of a .jsonl file has 'id' (or 'topic') and one of 'summary', 'sentences' and 'references'. Any other"
                    + " file is one text, a sentence a line, and its topic is its name up to the first dot. One plain"
                    + " summary is scored against all the plain reference files that are named."
        })
public final class EvalRouge implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SUMMARIES", arity = "1..*", description = "Files or folders of summaries.")
    private List<Path> summaryFiles = List.of();

    @Option(
            names = "--references",
            paramLabel = "PATH",
            arity = "1..*",
            required = true,
            description = "Files or folders of references, or a topic file.")
    private List<Path> referenceFiles = List.of();

    @Option(names = "--words", paramLabel = "N", description = "Count only the first N words of each text, as -l does.")
    private int words;

    @Option(names = "--each", description = "Print a line of JSON for each summary instead of the means.")
    private boolean each;

    @Mixin
    private RougeFlags flags = new RougeFlags();

    @Override
    public Integer call() throws IOException {
        TopicTexts summaries = TopicTexts.read(summaryFiles);
        TopicTexts references = TopicTexts.read(referenceFiles);
        if (summaries.all().isEmpty()) {
            throw new InputException(summaryFiles.get(0) + ": no summaries");
        }
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        flags.warnOfIgnoredScript(
                Stream.concat(summaries.all().stream(), references.all().stream())
                        .toList(),
                err);
        boolean onePair = summaries.all().size() == 1 && referenceFiles.stream().allMatch(TopicTexts::isOneText);
        List<Map<RougeMeasure, RougeScore>> rows = new ArrayList<>();
        for (String topic : summaries.topics()) {
            List<String> theirs = onePair ? references.all() : references.of(topic);
            if (theirs.isEmpty()) {
                throw new InputException(referenceFiles.get(0) + ": no reference for the topic \"" + topic + "\"");
            }
            Rouge rouge = new Rouge(theirs, flags.options(words));
            for (String summary : summaries.of(topic)) {
                Map<RougeMeasure, RougeScore> scores = new EnumMap<>(RougeMeasure.class);
                Arrays.stream(RougeMeasure.values())
                        .forEach(measure -> scores.put(measure, rouge.score(summary, measure)));
                rows.add(scores);
                if (each) {
                    out.println(json(topic, scores));
                }
            }
        }
        long unscored = references.topics().stream()
                .filter(topic -> summaries.of(topic).isEmpty())
                .count();
        if (unscored > 0 && !onePair) {
            err.println("sitrep: warning: topics with references but no summary, left out: " + unscored);
        }
        if (!each) {
            out.print(means(rows));
        }
        return 0;
    }

    private static ObjectNode json(String topic, Map<RougeMeasure, RougeScore> scores) {
        ObjectNode line = JsonNodeFactory.instance.objectNode().put("id", topic);
        scores.forEach((measure, score) -> line.putPOJO(measure.label(), score));
        return line;
    }

    private static Table means(List<Map<RougeMeasure, RougeScore>> rows) {
        Table table = new Table("rouge", "mean of " + rows.size(), "recall", "precision", "F1");
        for (RougeMeasure measure : RougeMeasure.values()) {
            RougeScore mean =
                    RougeScore.mean(rows.stream().map(row -> row.get(measure)).toList());
            table.row(
                    measure.label(),
                    Table.number(mean.recall(), 5),
                    Table.number(mean.precision(), 5),
                    Table.number(mean.f1(), 5));
        }
        return table;
    }
}
