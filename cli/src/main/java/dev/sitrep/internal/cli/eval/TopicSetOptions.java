package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.lab.brief.TopicSet;
import dev.sitrep.internal.lab.rouge.TopicTexts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The topic files that an evaluation of briefs reads. */
final class TopicSetOptions {
    @Parameters(
            paramLabel = "TOPICS",
            arity = "1..*",
            description = "Topic files: lines of JSON {id, query, documents, references}, or DUC's or TAC's.")
    private List<Path> files = List.of();

    @Option(
            names = "--documents",
            paramLabel = "DIR",
            description = "Where the topics' documents are. Default: the topic file's folder.")
    private @Nullable Path documents;

    @Option(
            names = "--references",
            paramLabel = "PATH",
            description = "References for topics that hold none, such as NIST's folder of model summaries.")
    private List<Path> references = new ArrayList<>();

    List<TopicSet> read() throws IOException {
        TopicTexts given = TopicTexts.read(references);
        List<TopicSet> sets = new ArrayList<>();
        for (Path file : files) {
            sets.add(TopicSet.read(file, documents, given));
        }
        return sets;
    }
}
