package dev.sitrep.internal.lab.trec;

import dev.sitrep.InputException;
import dev.sitrep.internal.lab.data.DataFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reads judged events in the formats of the TREC Temporal Summarization track: {@code topics.xml}, {@code nuggets.tsv},
 * {@code updates.tsv} and {@code matches.tsv}, the last three plain or compressed.
 */
public final class TrecData {
    private static final String TOPICS = "topics.xml";
    private static final String NUGGETS = "nuggets.tsv";
    private static final String UPDATES = "updates.tsv";
    private static final String MATCHES = "matches.tsv";

    private TrecData() {}

    /**
     * Reads a folder that holds the four files, a folder of such folders, or a data folder with one called
     * {@code trec-ts}. A topic without sentences or without nuggets is left out.
     */
    public static List<JudgedEvent> read(Path folder) {
        Map<String, JudgedEvent> events = new LinkedHashMap<>();
        for (Path collection : collections(folder)) {
            for (JudgedEvent event : readCollection(collection)) {
                if (events.put(event.id(), event) != null) {
                    throw new InputException(collection + ": a second event has the id " + event.id());
                }
            }
        }
        if (events.isEmpty()) {
            throw new InputException(folder + ": no topic has both nuggets and sentences in its window of time");
        }
        return List.copyOf(events.values());
    }

    /** The files that {@link #read} reads, for a model's manifest. */
    public static List<Path> files(Path folder) {
        return collections(folder).stream()
                .flatMap(collection ->
                        Stream.of(TOPICS, NUGGETS, UPDATES, MATCHES).map(name -> DataFiles.find(collection, name)))
                .toList();
    }

    private static List<Path> collections(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder + ": no such folder");
        }
        if (Files.exists(folder.resolve(TOPICS))) {
            return List.of(folder);
        }
        if (Files.isDirectory(folder.resolve("trec-ts"))) {
            return collections(folder.resolve("trec-ts"));
        }
        try (Stream<Path> children = Files.list(folder)) {
            List<Path> found = children.filter(child -> Files.exists(child.resolve(TOPICS)))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new InputException(folder + ": no " + TOPICS + " in this folder or in those directly under it");
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<JudgedEvent> readCollection(Path folder) {
        Map<String, Map<String, Nugget>> nuggets = new HashMap<>();
        forEachRow(folder, NUGGETS, 6, row -> {
            Nugget nugget =
                    new Nugget(row[1], Columns.time(row[2], "timestamp"), Columns.number(row[3], "importance"), row[5]);
            if (nugget.importance() > 0) {
                nuggets.computeIfAbsent(row[0], key -> new LinkedHashMap<>()).put(nugget.id(), nugget);
            }
        });
        Map<String, List<PooledSentence>> pools = new TreeMap<>();
        forEachRow(folder, UPDATES, 7, row -> {
            var unused = JudgedEvent.timeOf(row[2]); // fails here, where the line is known
            String duplicateOf = row[5].equals("NULL") ? null : row[5];
            pools.computeIfAbsent(row[0], key -> new ArrayList<>())
                    .add(new PooledSentence(row[1], row[2], Columns.count(row[3], "sentence_id"), duplicateOf, row[6]));
        });
        Map<String, Map<String, List<Match>>> matches = new HashMap<>();
        forEachRow(folder, MATCHES, 5, row -> {
            Nugget nugget = nuggets.getOrDefault(row[0], Map.of()).get(row[2]);
            if (nugget != null) {
                String end = row[4].split("\t", 2)[0].strip();
                matches.computeIfAbsent(row[0], key -> new HashMap<>())
                        .computeIfAbsent(row[1], key -> new ArrayList<>())
                        .add(new Match(nugget, Columns.count(row[3], "match_start"), Columns.count(end, "match_end")));
            }
        });
        List<JudgedEvent> events = new ArrayList<>();
        for (Topic topic : Topic.readAll(folder.resolve(TOPICS))) {
            pools.forEach((id, pool) -> {
                if (topic.isNamedBy(id) && nuggets.containsKey(id)) {
                    List<Nugget> own = List.copyOf(nuggets.get(id).values());
                    events.add(new JudgedEvent(id, topic, own, pool, matches.getOrDefault(id, Map.of())));
                }
            });
        }
        events.removeIf(event -> event.documents().isEmpty());
        return events;
    }

    private static void forEachRow(Path folder, String name, int columns, Consumer<String[]> action) {
        DataFiles.forEachLine(DataFiles.find(folder, name), line -> {
            if (!line.regionMatches(true, 0, "query_id", 0, "query_id".length())) {
                action.accept(Columns.split(line, columns));
            }
        });
    }
}
