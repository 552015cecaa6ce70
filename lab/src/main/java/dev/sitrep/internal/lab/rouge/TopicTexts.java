package dev.sitrep.internal.lab.rouge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sitrep.internal.lab.data.DataFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Summaries or references, by topic, as researchers keep them: JSON Lines, or a plain file for each text. */
public final class TopicTexts {
    /** NIST calls a topic D0701A in its topic file and D0701 in the names of its summaries. */
    private static final Pattern NIST_ID = Pattern.compile("(?i)(d\\d{3,4})[a-z]?(-[ab])?");

    private final Map<String, List<String>> texts = new TreeMap<>();

    private TopicTexts() {}

    /**
     * Reads files and folders. A line of a {@code .jsonl} file names its {@code topic} or {@code id}, and has {@code
     * summary}, {@code sentences} or {@code references}. Any other file is one text, a sentence a line, whose topic is
     * its name up to the first dot.
     */
    public static TopicTexts read(List<Path> paths) throws IOException {
        TopicTexts all = new TopicTexts();
        for (Path path : paths) {
            try (Stream<Path> files =
                    Files.isDirectory(path) ? Files.list(path).filter(TopicTexts::isVisibleFile) : Stream.of(path)) {
                files.sorted().forEach(all::addFile);
            }
        }
        return all;
    }

    /** Whether the path is neither a folder nor JSON Lines. */
    public static boolean isOneText(Path path) {
        return !Files.isDirectory(path) && !path.toString().matches("(?i).*\\.(jsonl|ndjson)(\\.gz|\\.xz)?");
    }

    public Set<String> topics() {
        return texts.keySet();
    }

    /** None if the topic is unknown. */
    public List<String> of(String topic) {
        return texts.getOrDefault(canonical(topic), List.of());
    }

    public List<String> all() {
        return texts.values().stream().flatMap(List::stream).toList();
    }

    private static boolean isVisibleFile(Path file) {
        return Files.isRegularFile(file) && !file.getFileName().toString().startsWith(".");
    }

    private void addFile(Path file) {
        if (!isOneText(file)) {
            DataFiles.forEachJson(file, this::addRecord);
        } else {
            List<String> lines = new ArrayList<>();
            DataFiles.forEachLine(file, lines::add);
            add(file.getFileName().toString().split("\\.", -1)[0], String.join("\n", lines));
        }
    }

    private void addRecord(JsonNode record) {
        String topic = record.path(record.hasNonNull("topic") ? "topic" : "id").asText("");
        if (record.path("summary").isTextual()) {
            add(topic, record.get("summary").asText());
        } else if (record.path("sentences").isArray()) {
            add(
                    topic,
                    record.get("sentences")
                            .valueStream()
                            .map(sentence -> sentence.isTextual()
                                    ? sentence.asText()
                                    : sentence.path("text").asText())
                            .collect(Collectors.joining("\n")));
        } else if (record.path("references").isArray()) {
            record.get("references").forEach(reference -> add(topic, reference.asText()));
        } else {
            throw new IllegalArgumentException("expected \"summary\", \"sentences\" or \"references\"");
        }
    }

    private void add(String topic, String text) {
        texts.computeIfAbsent(canonical(topic), key -> new ArrayList<>()).add(text);
    }

    private static String canonical(String topic) {
        Matcher nist = NIST_ID.matcher(topic);
        return nist.matches() ? nist.replaceFirst("$1$2").toUpperCase(Locale.ROOT) : topic;
    }
}
