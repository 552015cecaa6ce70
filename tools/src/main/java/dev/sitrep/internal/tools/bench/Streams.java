package dev.sitrep.internal.tools.bench;

import dev.sitrep.Document;
import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.internal.lab.tracking.NewsStory;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Streams and events for the benchmarks, made from Timeline17. No article comes twice, since a copy costs nothing. */
final class Streams {
    private static final Instant START = Instant.parse("2012-01-01T00:00:00Z");

    private Streams() {}

    /** Every story's articles, in a seeded random order, so that any part is like the whole. */
    static List<Document> shuffled(List<NewsStory> stories) {
        List<Document> articles = new ArrayList<>();
        stories.forEach(story -> articles.addAll(story.articles()));
        Collections.shuffle(articles, new Random(1));
        return articles;
    }

    static List<Document> redated(List<Document> articles, Duration apart) {
        return IntStream.range(0, articles.size())
                .mapToObj(i -> articles.get(i).toBuilder()
                        .time(START.plus(apart.multipliedBy(i)))
                        .build())
                .toList();
    }

    /** Disasters in different countries, such as "Albania flood", which few of the articles concern. */
    static List<Event> rareEvents(int count) {
        List<EventType> types = List.of(EventType.FLOOD, EventType.EARTHQUAKE, EventType.BOMBING, EventType.EPIDEMIC);
        List<String> countries = Arrays.stream(Locale.getISOCountries())
                .map(code -> new Locale.Builder().setRegion(code).build().getDisplayCountry(Locale.ENGLISH))
                .filter(name -> name.matches("[A-Za-z]+"))
                .toList();
        return IntStream.range(0, count)
                .mapToObj(i ->
                        new Event(countries.get(i) + " " + types.get(i % types.size()), types.get(i % types.size())))
                .toList();
    }
}
