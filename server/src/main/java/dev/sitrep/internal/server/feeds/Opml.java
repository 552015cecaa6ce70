package dev.sitrep.internal.server.feeds;

import dev.sitrep.InputException;
import dev.sitrep.internal.formats.output.Escape;
import dev.sitrep.internal.server.store.Feed;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Lists of feeds in OPML, as feed readers exchange them. Jsoup's parser has no means to load an outside entity. */
public final class Opml {
    private Opml() {}

    /** A feed in a list. */
    public record Outline(String url, @Nullable String title) {}

    /** Every outline with an address, at any depth. */
    public static List<Outline> read(byte[] bytes) throws IOException {
        Element root = Jsoup.parse(new ByteArrayInputStream(bytes), null, "", Parser.xmlParser())
                .selectFirst("opml");
        if (root == null) {
            throw new InputException("not an OPML file: it has no <opml> element");
        }
        return root.select("outline[xmlUrl]").stream()
                .filter(outline -> !outline.attr("xmlUrl").isBlank())
                .map(outline -> new Outline(
                        outline.attr("xmlUrl"),
                        Stream.of(outline.attr("title"), outline.attr("text"))
                                .filter(name -> !name.isBlank())
                                .findFirst()
                                .orElse(null)))
                .toList();
    }

    public static String write(List<Feed> feeds) {
        return feeds.stream()
                .map(Feed::settings)
                .map(feed -> "    <outline type=\"rss\" text=\"%s\" xmlUrl=\"%s\"/>\n"
                        .formatted(
                                Escape.html(Objects.requireNonNullElse(feed.title(), feed.url())),
                                Escape.html(feed.url())))
                .collect(Collectors.joining("", """
                        <?xml version="1.0" encoding="UTF-8"?>
                        <opml version="2.0">
                          <head><title>Sitrep feeds</title></head>
                          <body>
                        """, "  </body>\n</opml>\n"));
    }
}
