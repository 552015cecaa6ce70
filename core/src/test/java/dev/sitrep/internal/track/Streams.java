package dev.sitrep.internal.track;

import dev.sitrep.Document;
import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.Models;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small made-up streams about one flood, for tests of any method. */
final class Streams {
    static final Event FLOOD = new Event("pakistan flood", EventType.FLOOD);
    static final Instant START = Instant.parse("2021-08-02T06:00:00Z");
    static final Analyzer ANALYZER = new Analyzer(Models.shipped());

    private static final List<String> TOWNS = List.of("Sukkur", "Multan", "Quetta", "Larkana");
    private static final List<String> PATTERNS = List.of(
            "At least %2$d people have been killed by the flood in %1$s, Pakistan, officials said.",
            "The flood left %2$d families in %1$s without a home, according to Pakistan's relief agency.",
            "Soldiers rescued %2$d villagers from rooftops 🌊 near %1$s as the river kept rising.",
            "The main road to %1$s has not reopened since a bridge collapsed on Monday.",
            "Doctors in %1$s  have treated %2$d children\nfor cholera in crowded camps.",
            "The government promised %2$d million dollars to rebuild schools in %1$s.",
            "Farmers around %1$s lost most of their cotton and rice to the water.",
            "Click here to subscribe to our newsletter.");

    private Streams() {}

    /** Up to a dozen documents over two days, in time order. */
    static List<Document> random(long seed) {
        Random random = new Random(seed);
        List<Document> documents = new ArrayList<>();
        Instant time = START;
        for (int left = 4 + random.nextInt(9); left > 0; left--) {
            time = time.plus(
                    Duration.ofMinutes(random.nextBoolean() ? 1 + random.nextInt(20) : random.nextInt(60, 500)));
            String text = IntStream.rangeClosed(0, random.nextInt(5))
                    .mapToObj(i -> String.format(
                            Locale.ROOT,
                            PATTERNS.get(random.nextInt(i == 0 ? 2 : PATTERNS.size())),
                            TOWNS.get(random.nextInt(TOWNS.size())),
                            12 << random.nextInt(3)))
                    .collect(Collectors.joining(" "));
            documents.add(Document.ofText(text)
                    .id("d" + documents.size())
                    .time(time)
                    .source("outlet " + random.nextInt(3))
                    .build());
        }
        return documents;
    }

    /** Each text as a document, two hours after the last. */
    static List<Document> hourly(String... texts) {
        return IntStream.range(0, texts.length)
                .mapToObj(i -> Document.ofText(texts[i])
                        .id("d" + i)
                        .time(START.plus(Duration.ofHours(2L * i)))
                        .build())
                .toList();
    }

    static List<Update> replay(Tracker tracker, List<Document> documents) {
        return tracker.replay(documents.stream().map(ANALYZER::analyze).toList());
    }
}
