package dev.sitrep.internal.lab.trec;

import dev.sitrep.Document;
import dev.sitrep.Event;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** An event with its pool of sentences, its nuggets, and the assessors' matches between the two. Immutable. */
public final class JudgedEvent {
    private final String id;
    private final Topic topic;
    private final List<Nugget> nuggets;
    private final Map<String, PooledSentence> byId = new HashMap<>();
    private final Map<String, SortedMap<Integer, PooledSentence>> byDocument = new HashMap<>();
    private final Map<String, List<Match>> matches;
    private final List<Document> documents;

    /** Of two rows for one sentence the later counts, as in NIST's scorer. */
    JudgedEvent(
            String id, Topic topic, List<Nugget> nuggets, List<PooledSentence> pool, Map<String, List<Match>> matches) {
        this.id = id;
        this.topic = topic;
        this.nuggets = List.copyOf(nuggets);
        this.matches = matches;
        for (PooledSentence sentence : pool) {
            byId.put(sentence.id(), sentence);
            byDocument
                    .computeIfAbsent(sentence.document(), key -> new TreeMap<>())
                    .put(sentence.index(), sentence);
        }
        documents = byDocument.entrySet().stream()
                .filter(entry -> topic.covers(timeOf(entry.getKey())))
                .map(entry -> document(entry.getKey(), entry.getValue().values()))
                .sorted(Comparator.comparing((Document document) -> timeOf(document.id()))
                        .thenComparing(Document::id))
                .toList();
    }

    /** Its name in the judgments, such as {@code TS14.11}. */
    public String id() {
        return id;
    }

    /** Its name in the topics and in run files, such as {@code 11}. */
    public String topic() {
        return topic.id();
    }

    public Event event() {
        return topic.event();
    }

    public Instant start() {
        return topic.start();
    }

    public Instant end() {
        return topic.end();
    }

    /** The pool as a stream: the documents from {@link #start} up to {@link #end}, in time order. */
    public List<Document> documents() {
        return documents;
    }

    /** The nuggets of importance above 0, in the order of their file. */
    public List<Nugget> nuggets() {
        return nuggets;
    }

    /** The distinct nuggets that a sentence conveys. A sentence outside the pool conveys none. */
    public List<Nugget> nuggetsOf(String document, int sentence) {
        return matches(document, sentence).stream()
                .map(Match::nugget)
                .distinct()
                .toList();
    }

    /** The matches of a sentence, or of the copy that was judged in its place. */
    public List<Match> matches(String document, int sentence) {
        return judged(document, sentence)
                .map(judged -> List.copyOf(matches.getOrDefault(judged.id(), List.of())))
                .orElse(List.of());
    }

    /** The text that the assessors saw, if the sentence is in the pool. */
    public Optional<String> text(String document, int sentence) {
        return judged(document, sentence).map(PooledSentence::text);
    }

    private Optional<PooledSentence> judged(String document, int sentence) {
        return Optional.ofNullable(byDocument.get(document))
                .map(sentences -> sentences.get(sentence))
                .map(own -> byId.getOrDefault(own.duplicateOf(), own));
    }

    private static Document document(String id, Collection<PooledSentence> sentences) {
        return Document.ofSentences(sentences.stream()
                        .map(sentence -> Map.entry(sentence.index(), sentence.text()))
                        .toList())
                .id(id)
                .time(timeOf(id))
                .build();
    }

    /** The track's document ids begin with their time, in seconds since 1970. */
    static Instant timeOf(String document) {
        int dash = document.indexOf('-');
        return Columns.time(dash < 0 ? document : document.substring(0, dash), "the start of a document's id");
    }

    @Override
    public String toString() {
        return id;
    }
}
