package dev.sitrep.internal.tools.bench;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.sitrep.Document;
import dev.sitrep.internal.formats.json.DocumentJson;
import dev.sitrep.internal.formats.output.Escape;
import dev.sitrep.internal.lab.data.DataFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What {@link ServerBenchmark} sends: real news, cut into documents of about 200 words, with a bulletin on one of a
 * hundred made-up disasters as every twentieth; and a site on loopback whose feeds keep publishing such news.
 */
final class ServerLoad implements AutoCloseable {
    static final int EVENTS = 100;
    static final int FEEDS = 200;

    private static final int BULLETIN_EVERY = 20;
    private static final int CHARACTERS = 1200;
    private static final int FEED_ENTRIES = 5;
    private static final Duration ENTRY_EVERY = Duration.ofSeconds(20);
    private static final Instant START = Instant.parse("2020-01-01T00:00:00Z");
    private static final String[] STEMS = {
        "Varn", "Tolm", "Brisk", "Quel", "Dorv", "Halb", "Nurm", "Skel", "Pold", "Zant"
    };
    private static final String[] ENDINGS = {
        "holt", "ovia", "mere", "wick", "berg", "stad", "dale", "ford", "grad", "more"
    };
    private static final String[] TYPES = {"flood", "earthquake", "wildfire", "storm"};

    private final List<String> texts = new ArrayList<>();
    private final HttpServer site;
    private final long began = System.nanoTime();
    private final AtomicInteger polls = new AtomicInteger();

    ServerLoad(Path data, int documents) throws IOException {
        try (BufferedReader corpus = DataFiles.open(DataFiles.find(data.resolve("corpora"), "news.jsonl"))) {
            for (String line = corpus.readLine(); line != null && texts.size() < documents; line = corpus.readLine()) {
                cut(DocumentJson.parse(line.replaceFirst("\"time\": *(\"[^\"]*\"|null), *", ""))
                        .text());
            }
        }
        site = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), FEEDS);
        site.createContext("/", this::serveFeed);
        site.start();
    }

    private void cut(String article) {
        for (int start = 0, end = article.indexOf(". ", CHARACTERS);
                end > 0;
                end = article.indexOf(". ", start + CHARACTERS)) {
            texts.add(article.substring(start, end + 1));
            start = end + 2;
        }
    }

    static Map<String, String> event(int number) {
        return Map.of("query", town(number) + " " + type(number), "type", type(number));
    }

    private static String town(int event) {
        return STEMS[event % STEMS.length] + ENDINGS[event / STEMS.length];
    }

    private static String type(int event) {
        return TYPES[event % TYPES.length];
    }

    /** The stream's document of that number. They are ten seconds apart, so each bulletin has a batch to itself. */
    Document document(int number) {
        String text =
                number % BULLETIN_EVERY == 0 ? bulletin(number / BULLETIN_EVERY) : texts.get(number % texts.size());
        return Document.ofText(text)
                .id("d" + number)
                .time(START.plusSeconds(10L * number))
                .source("Benchmark")
                .build();
    }

    private static String bulletin(int number) {
        int event = number % EVENTS;
        int stage = 1 + number / EVENTS;
        return String.format(
                Locale.ROOT,
                "The %s in %s has killed at least %,d people, officials said. Rescuers in %s said that %,d people were homeless after the %s.",
                type(event),
                town(event),
                3 * stage * stage + event,
                town(event),
                250 * stage * stage,
                type(event));
    }

    Map<String, String> feed(int number) {
        return Map.of("url", "http://127.0.0.1:" + site.getAddress().getPort() + "/" + number, "every", "10s");
    }

    int polls() {
        return polls.get();
    }

    private void serveFeed(HttpExchange exchange) throws IOException {
        polls.incrementAndGet();
        int feed = Integer.parseInt(exchange.getRequestURI().getPath().substring(1));
        int newest = FEED_ENTRIES + (int) ((System.nanoTime() - began) / ENTRY_EVERY.toNanos());
        String etag = "\"" + newest + "\"";
        exchange.getResponseHeaders().add("ETag", etag);
        if (etag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
            exchange.sendResponseHeaders(304, -1);
        } else {
            byte[] body = IntStream.range(newest - FEED_ENTRIES, newest)
                    .map(entry -> entry * FEEDS + feed)
                    .mapToObj(entry -> "<item><guid>entry:%d</guid><description>%s</description></item>"
                            .formatted(entry, Escape.html(texts.get(entry % texts.size()))))
                    .collect(Collectors.joining("", "<rss version=\"2.0\"><channel>", "</channel></rss>"))
                    .getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
        exchange.close();
    }

    @Override
    public void close() {
        site.stop(0);
    }
}
