package dev.sitrep.internal.track;

import static dev.sitrep.internal.track.Streams.ANALYZER;
import static dev.sitrep.internal.track.Streams.FLOOD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.Document;
import dev.sitrep.Sentence;
import dev.sitrep.Update;
import dev.sitrep.internal.batch.Decision;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.text.SentenceSplitter;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** What every tracking method promises. */
@PropertyDefaults(tries = 30, shrinking = ShrinkingMode.OFF)
class TrackingContractTest {
    private static Tracker tracker(Method method) {
        return new Tracker(FLOOD, TrackSettings.DEFAULT.withMethod(method, VectorKind.MINILM), ANALYZER);
    }

    private static List<Update> track(Method method, List<Document> documents) {
        return Streams.replay(tracker(method), documents);
    }

    @Property(seed = "1")
    void everyUpdateIsASpanOfItsDocumentAndComesAtTheEndOfItsBatch(@ForAll Method method, @ForAll long seed) {
        List<Document> documents = Streams.random(seed);
        List<Update> updates = track(method, documents);

        assertThat(updates).isNotEmpty();
        for (Update update : updates) {
            Document document = documents.stream()
                    .filter(d -> d.id().equals(update.document()))
                    .findFirst()
                    .orElseThrow();
            Sentence sentence = update.sentence();
            String span = new String(
                    document.text().codePoints().toArray(), sentence.start(), sentence.end() - sentence.start());
            assertThat(update.text()).isEqualTo(span.replaceAll("\\s+", " ")).doesNotContain("subscribe");
            assertThat(update.time())
                    .isEqualTo(document.time().truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1)));
        }
    }

    @Property(seed = "2")
    void aStreamCutAtTheEndOfABatchGivesAPrefix(@ForAll Method method, @ForAll long seed) {
        List<Document> documents = Streams.random(seed);
        Instant cut = TrackSettings.DEFAULT.batchEnd(
                documents.get(documents.size() / 2).time());

        assertThat(track(
                        method,
                        documents.stream().filter(d -> d.time().isBefore(cut)).toList()))
                .isEqualTo(track(method, documents).stream()
                        .filter(update -> !update.time().isAfter(cut))
                        .toList());
    }

    @Property(seed = "3")
    void copiesOfDocumentsAddNoUpdate(@ForAll Method method, @ForAll long seed) {
        List<Document> documents = Streams.random(seed);
        Random random = new Random(seed);
        List<Document> withCopies = new ArrayList<>(documents);
        for (Document original : documents) {
            Duration delay = random.nextBoolean() ? Duration.ZERO : Duration.ofHours(random.nextInt(2000));
            withCopies.add(original.toBuilder()
                    .id(original.id() + "-copy")
                    .source("another outlet")
                    .time(original.time().plus(delay))
                    .build());
        }
        withCopies.sort(Comparator.comparing(Document::time));

        assertThat(track(method, withCopies)).isEqualTo(track(method, documents));
    }

    @Property(seed = "4")
    void savingAndRestoringAfterEveryDocumentChangesNothing(@ForAll Method method, @ForAll long seed) {
        List<Document> documents = Streams.random(seed);
        Tracker tracker = tracker(method);
        List<Update> updates = new ArrayList<>();
        for (Document document : documents) {
            updates.addAll(tracker.accept(ANALYZER.analyze(document)));
            tracker = Tracker.restore(tracker.save(), ANALYZER);
        }
        updates.addAll(tracker.finish());

        assertThat(updates).isEqualTo(track(method, documents));
    }

    @Property(seed = "5")
    void oneThreadAndTwoAgree(@ForAll Method method, @ForAll long seed) {
        List<List<Update>> runs = new ArrayList<>();
        for (int threads = 1; threads <= 2; threads++) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            runs.add(pool.submit(() -> track(method, Streams.random(seed))).join());
            pool.shutdown();
        }

        assertThat(runs.get(0)).isEqualTo(runs.get(1));
    }

    @Property(seed = "6")
    void everySentenceOfAFreshDocumentGetsOneExplanation(@ForAll Method method, @ForAll long seed) {
        Document document = Streams.random(seed).get(0);
        List<Decision> decisions = new ArrayList<>();
        Tracker tracker = tracker(method);
        tracker.explainTo(decisions::add);
        List<Update> updates = Streams.replay(tracker, List.of(document));

        assertThat(decisions)
                .extracting(decision -> decision.sentence().sentence())
                .containsExactlyInAnyOrderElementsOf(SentenceSplitter.split(document));
        assertThat(decisions)
                .filteredOn(decision -> decision.reason().verdict().told())
                .hasSameSizeAs(updates);
    }

    @Property
    void eightCopiesOfASentenceGiveOneUpdate(@ForAll Method method) {
        String sentence = "At least 12 people have been killed by the flood in Sukkur, Pakistan, officials said.";

        assertThat(track(method, Streams.hourly((sentence + " ").repeat(8))))
                .extracting(Update::text)
                .containsExactly(sentence);
    }
}
