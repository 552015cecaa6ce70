package dev.sitrep.internal.lab.trec;

import dev.sitrep.InputException;
import dev.sitrep.internal.lab.data.DataFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads runs in the track's format, a line an update: {@code topic team run document sentence time confidence}. */
public final class RunFile {
    private static final int COLUMNS = 7;

    private RunFile() {}

    /**
     * One system's output.
     *
     * @param name its team and its run
     * @param updates its lines for each event on which it has any
     * @param unjudgedTopics the topics that it names and the judgments lack
     */
    public record Run(String name, Map<JudgedEvent, List<RunLine>> updates, SortedSet<String> unjudgedTopics) {
        public List<RunLine> on(JudgedEvent event) {
            return updates.getOrDefault(event, List.of());
        }
    }

    /** Returns the runs in the files, in the order in which they begin. A topic is written as {@code 11} or {@code TS14.11}. */
    public static List<Run> read(List<Path> files, List<JudgedEvent> events) {
        Map<String, Run> runs = new LinkedHashMap<>();
        Map<String, Optional<JudgedEvent>> topics = new HashMap<>();
        for (Path file : files) {
            DataFiles.forEachLine(file, line -> {
                String[] cells = line.strip().split("\\s+", COLUMNS + 1);
                if (cells.length < COLUMNS) {
                    throw new IllegalArgumentException("expected 7 columns (topic team run document sentence time"
                            + " confidence), found " + cells.length);
                }
                RunLine update = new RunLine(
                        cells[3], Columns.count(cells[4], "the sentence"), Columns.time(cells[5], "the time"));
                Run run = runs.computeIfAbsent(
                        printable(cells[1] + " " + cells[2]),
                        name -> new Run(name, new LinkedHashMap<>(), new TreeSet<>()));
                topics.computeIfAbsent(cells[0], topic -> find(topic, events))
                        .ifPresentOrElse(
                                event -> run.updates()
                                        .computeIfAbsent(event, key -> new ArrayList<>())
                                        .add(update),
                                () -> run.unjudgedTopics().add(printable(cells[0])));
            });
        }
        if (runs.values().stream().allMatch(run -> run.updates().isEmpty())) {
            throw new InputException(files.get(0) + ": no update is for a judged topic. The judged topics are "
                    + events.stream().map(JudgedEvent::topic).collect(Collectors.joining(", ")));
        }
        return List.copyOf(runs.values());
    }

    /** The events on which any of the runs has an update, so that all are scored on the same ones. */
    public static List<JudgedEvent> attempted(List<Run> runs, List<JudgedEvent> events) {
        return events.stream()
                .filter(event -> runs.stream().anyMatch(run -> run.updates().containsKey(event)))
                .toList();
    }

    /** What a reader of the scores should know: topics left unscored, and updates that nobody judged. */
    public static List<String> warnings(List<Run> runs, List<JudgedEvent> events) {
        List<String> warnings = new ArrayList<>();
        int attempted = attempted(runs, events).size();
        if (attempted < events.size()) {
            warnings.add(
                    "scoring the " + attempted + " of " + events.size() + " judged events that a run has updates for");
        }
        for (Run run : runs) {
            if (!run.unjudgedTopics().isEmpty()) {
                warnings.add(run.name() + ": no judgments for the topics " + run.unjudgedTopics());
            }
            long unpooled = events.stream()
                    .flatMap(event -> run.on(event).stream().map(line -> event.text(line.document(), line.sentence())))
                    .filter(Optional::isEmpty)
                    .count();
            if (unpooled > 0) {
                warnings.add(run.name() + ": " + unpooled
                        + " updates are outside the judged pool, so their text is unknown");
            }
        }
        return warnings;
    }

    /** A name from the file goes into Markdown tables and onto the terminal. */
    private static String printable(String name) {
        return name.replaceAll("[\\p{C}|<>\\[\\]]", "_");
    }

    private static Optional<JudgedEvent> find(String topic, List<JudgedEvent> events) {
        List<JudgedEvent> named = events.stream()
                .filter(event -> event.id().equals(topic) || event.topic().equals(topic))
                .toList();
        if (named.size() > 1) {
            throw new IllegalArgumentException(
                    "the topic " + topic + " could be any of " + named + ": write its full id");
        }
        return named.stream().findFirst();
    }
}
