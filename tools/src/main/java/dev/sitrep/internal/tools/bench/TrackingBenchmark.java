package dev.sitrep.internal.tools.bench;

import dev.sitrep.Document;
import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.Sentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.formats.json.DocumentJson;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.lab.tracking.NewsStory;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.Encoder;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.text.SentenceSplitter;
import dev.sitrep.internal.track.TrackSettings;
import dev.sitrep.internal.track.Tracker;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Measures the default tracking method on Timeline17: its speed, how it scales, and its memory. Times are by the wall
 * clock, so the machine should be otherwise idle.
 *
 * <p>Usage, from the root of a built repository: {@code TrackingBenchmark DATA [PAGE]}.
 */
public final class TrackingBenchmark {
    /** The encoder is timed on one sentence in this many. */
    private static final int ENCODED_SHARE = 25;

    private static final int LARGE_BATCH = 100_000;
    private static final Event ANY = new Event("crisis", EventType.GENERAL);
    private static final TrackSettings UNFILTERED = TrackSettings.DEFAULT.withFilter(false);

    private final Launcher launcher = new Launcher(Path.of(".", "sitrep"));
    private final Table table = new Table("tracking", "work", "measured", "against", "result", "target");
    private final List<NewsStory> stories;
    private final List<Document> articles;
    private final Path data;

    private TrackingBenchmark(Path data) {
        this.data = data;
        stories = NewsStory.readAll(data);
        articles = Streams.shuffled(stories);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 1 || args.length > 2) {
            System.err.println("usage: TrackingBenchmark DATA [PAGE]");
            System.exit(2);
        }
        TrackingBenchmark benchmark = new TrackingBenchmark(Path.of(args[0]));
        benchmark.endToEnd();
        benchmark.largeBatch();
        // This one also has the code compiled for those that compare two times.
        benchmark.memory();
        benchmark.scaling();
        benchmark.manyEvents();
        System.out.print(benchmark.table);
        if (args.length == 2) {
            benchmark.table.writeInto(Path.of(args[1]));
        }
    }

    private void endToEnd() throws IOException, InterruptedException {
        double seconds = 0;
        for (NewsStory story : stories) {
            Path file = DataFiles.find(data.resolve("timeline17"), story.name() + ".jsonl");
            seconds += launcher.track(
                            "",
                            file,
                            "--query=" + story.event().query(),
                            "--type=" + story.event().type())
                    .whole();
        }
        List<Sentence> sentences = articles.stream()
                .flatMap(article -> SentenceSplitter.split(article).stream())
                .toList();
        List<String> sample = IntStream.range(0, sentences.size() / ENCODED_SHARE)
                .mapToObj(i -> sentences.get(i * ENCODED_SHARE).text())
                .toList();
        Encoder encoder = VectorKind.MINILM.encoder(Models.shipped());
        sample.subList(0, 200).forEach(encoder::encode);
        double encoded = sample.size() / seconds(() -> sample.parallelStream().forEach(encoder::encode));
        double tracked = sentences.size() / seconds;
        table.row(
                "`track` on " + whole(sentences.size()) + " sentences, a process a story",
                whole(tracked) + " sentences a second",
                "only encoding, on all cores: " + whole(encoded) + " a second",
                times(tracked / encoded),
                "at least 3 times");
    }

    private void largeBatch() throws IOException, InterruptedException {
        Path file = Files.createTempFile("sitrep-batch", ".jsonl");
        file.toFile().deleteOnExit();
        int sentences = 0;
        try (Writer out = Files.newBufferedWriter(file)) {
            for (Document article : Streams.redated(articles, Duration.ZERO)) {
                if (sentences < LARGE_BATCH) {
                    out.write(DocumentJson.write(article) + "\n");
                    sentences += SentenceSplitter.split(article).size();
                }
            }
        }
        for (String method : List.of("--method=sitrep", "--method=ap-salience --vectors=wtmf")) {
            String[] options = ("--query=crisis --type=general --no-filter " + method).split(" ");
            double seconds = launcher.track("-Xmx2g", file, options).whole();
            table.row(
                    "one batch of " + whole(sentences) + " sentences, `" + method + "`",
                    Table.number(seconds, 1) + " s",
                    "a 2 GB heap",
                    "fits",
                    "fits");
        }
    }

    /** The tracker is fed as a pipe feeds it: an article at a time, which nothing else then holds analysed. */
    private void memory() {
        Analyzer analyzer = new Analyzer(Models.shipped());
        Tracker tracker = new Tracker(ANY, UNFILTERED.withEvery(Duration.ofDays(1)), analyzer);
        List<Document> stream = Streams.redated(articles, Duration.ofHours(1));
        double[] megabytes = new double[3];
        int third = stream.size() / megabytes.length;
        for (int part = 0; part < megabytes.length; part++) {
            stream.subList(part * third, (part + 1) * third)
                    .forEach(article -> tracker.accept(analyzer.analyze(article)));
            ManagementFactory.getMemoryMXBean().gc();
            megabytes[part] =
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
        }
        table.row(
                "live heap after " + whole((double) tracker.counts().documents()) + " articles, one an hour",
                whole(megabytes[2]) + " MB",
                "after a third and two thirds: " + whole(megabytes[0]) + " and " + whole(megabytes[1]) + " MB",
                times(megabytes[2] / megabytes[0]),
                "flat");
    }

    private void scaling() {
        Duration apart = Duration.ofMinutes(6);
        List<Document> tenth = articles.subList(0, articles.size() / 10);
        double usual = seconds(() -> track(List.of(ANY), UNFILTERED, Streams.redated(tenth, apart)));
        String against = whole(tenth.size()) + " articles, ten an hour: " + Table.number(usual, 1) + " s";
        for (boolean dense : new boolean[] {false, true}) {
            List<Document> stream = Streams.redated(articles, dense ? apart.dividedBy(10) : apart);
            double seconds = seconds(() -> track(List.of(ANY), UNFILTERED, stream));
            table.row(
                    "a stream ten times as " + (dense ? "dense" : "long"),
                    Table.number(seconds, 1) + " s",
                    against,
                    times(seconds / usual),
                    "at most 12 times");
        }
    }

    private void manyEvents() {
        List<Document> stream = Streams.redated(articles, Duration.ofMinutes(6));
        List<Event> events = Streams.rareEvents(100);
        List<Tracker> trackers = new ArrayList<>();
        double many = seconds(() -> trackers.addAll(track(events, TrackSettings.DEFAULT, stream)));
        double one = seconds(() -> track(events.subList(0, 1), TrackSettings.DEFAULT, stream));
        long matches = trackers.stream()
                .mapToLong(tracker -> tracker.counts().onTopic())
                .sum();
        table.row(
                "100 events over " + whole(stream.size()) + " articles, with " + whole((double) matches) + " matches",
                Table.number(many, 1) + " s",
                "one event: " + Table.number(one, 1) + " s",
                times(many / one),
                "at most 5 times");
    }

    /** Each run has its own analyzer, so none gains from the cache of another. */
    private static List<Tracker> track(List<Event> events, TrackSettings settings, List<Document> stream) {
        Analyzer analyzer = new Analyzer(Models.shipped());
        List<Tracker> trackers = events.stream()
                .map(event -> new Tracker(event, settings, analyzer))
                .toList();
        stream.stream().map(analyzer::analyze).forEach(article -> trackers.forEach(tracker -> tracker.accept(article)));
        trackers.forEach(Tracker::finish);
        return trackers;
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private static String whole(double value) {
        return Table.number(value, 0);
    }

    private static String times(double ratio) {
        return Table.number(ratio, 1) + " times";
    }
}
