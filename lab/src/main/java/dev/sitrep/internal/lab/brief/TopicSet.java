package dev.sitrep.internal.lab.brief;

import dev.sitrep.InputException;
import dev.sitrep.internal.formats.brief.BriefTopic;
import dev.sitrep.internal.formats.brief.TopicFile;
import dev.sitrep.internal.lab.rouge.TopicTexts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The topics of one file, each with its references. {@code name} heads its columns in a table. */
public record TopicSet(String name, List<BriefTopic> topics) {
    /** {@code references} supplies those that the file itself lacks, as NIST's topic files do. */
    public static TopicSet read(Path file, @Nullable Path documents, TopicTexts references) throws IOException {
        List<BriefTopic> topics = TopicFile.read(file, documents).stream()
                .map(topic -> topic.references().isEmpty() ? topic.withReferences(references.of(topic.id())) : topic)
                .toList();
        for (BriefTopic topic : topics) {
            if (topic.references().isEmpty()) {
                throw new InputException(
                        file + ": topic " + topic.id() + " has no \"references\", and none came with --references");
            }
        }
        Path whole = file.toAbsolutePath().normalize();
        Path named = whole.endsWith("topics.jsonl") && whole.getNameCount() > 1 ? whole.getParent() : whole;
        return new TopicSet(String.valueOf(Objects.requireNonNull(named).getFileName()), topics);
    }
}
