package dev.sitrep.internal.lab.tracking;

import dev.sitrep.Document;
import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.formats.DocumentReader;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.model.DocumentOrder;
import dev.sitrep.internal.text.ShownText;
import dev.sitrep.internal.track.TrackSettings;
import dev.sitrep.internal.track.Tracker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A story of Timeline17 (Tran et al. 2013): whole articles in time order, and journalists' timelines.
 *
 * @param timelines each as text, a sentence a line; none for some stories
 */
public record NewsStory(String name, Event event, List<Document> articles, List<String> timelines) {
    /** The collection has no queries. These are what a user might type. */
    private static final Map<String, Event> EVENTS = new TreeMap<>(Map.of(
            "egypt", new Event("egypt protests", EventType.PROTEST),
            "finan", new Event("financial crisis", EventType.GENERAL),
            "h1n1", new Event("swine flu", EventType.EPIDEMIC),
            "haiti", new Event("haiti earthquake", EventType.EARTHQUAKE),
            "iraq", new Event("iraq war", EventType.CONFLICT),
            "libya", new Event("libya war", EventType.CONFLICT),
            "mj", new Event("michael jackson death", EventType.GENERAL),
            "syria", new Event("syria uprising", EventType.CONFLICT)));

    /** Reads {@code timeline17} in the data folder. */
    public static List<NewsStory> readAll(Path data) {
        return EVENTS.keySet().stream().map(name -> read(data, name)).toList();
    }

    public static NewsStory read(Path data, String name) {
        Path folder = data.resolve("timeline17");
        List<Document> articles = new ArrayList<>();
        new DocumentReader().readInTimeOrder(List.of(DataFiles.find(folder, name + ".jsonl")), articles::add);
        List<String> timelines = new ArrayList<>();
        Path file = folder.resolve(name + ".timelines.jsonl");
        if (Files.exists(file)) {
            DataFiles.forEachJson(
                    file,
                    days -> timelines.add(days.valueStream()
                            .flatMap(day -> day.path(1).valueStream())
                            .map(sentence -> ShownText.of(sentence.asText()))
                            .collect(Collectors.joining("\n"))));
        }
        return new NewsStory(name, Objects.requireNonNull(EVENTS.get(name)), articles, timelines);
    }

    public List<Update> track(TrackSettings settings, Analyzer analyzer) {
        return new Tracker(event, settings, analyzer)
                .replay(articles.stream().map(analyzer::analyze).toList());
    }

    /** This story with the others' articles mixed in, each redated to the time of one of its own. */
    public NewsStory among(List<NewsStory> stories, long seed) {
        Random random = new Random(seed);
        List<Document> mixed = new ArrayList<>(articles);
        for (NewsStory other : stories) {
            if (!other.name.equals(name)) {
                other.articles.forEach(article -> mixed.add(article.toBuilder()
                        .time(articles.get(random.nextInt(articles.size())).time())
                        .build()));
            }
        }
        mixed.sort(DocumentOrder.BY_TIME);
        return new NewsStory(name, event, mixed, timelines);
    }
}
