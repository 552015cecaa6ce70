package dev.sitrep.internal.formats.feed;

import dev.sitrep.internal.formats.html.HtmlText;
import dev.sitrep.internal.formats.html.Markup;
import dev.sitrep.internal.formats.input.Decoding;
import dev.sitrep.internal.formats.input.Draft;
import dev.sitrep.internal.formats.input.Field;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.Limits;
import dev.sitrep.internal.formats.input.UnreadableException;
import dev.sitrep.internal.formats.output.Links;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.XmlStreamReader;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * Reads RSS 0.9 to 2.0 and Atom. Jsoup's XML parser has no means to load a DTD or to expand an entity that a file
 * declares, forgives the stray ampersands of real feeds, and leaves dates as written, so that ambiguous ones are noticed.
 */
public final class XmlFeed {
    private XmlFeed() {}

    public static void read(InputStream in, Intake intake) throws IOException {
        FeedElement root = new FeedElement(parse(Limits.bytes(in, Limits.RECORD), intake));
        if (!root.name().matches("rss|feed|(?:\\w+:)?rdf")) {
            throw new UnreadableException("not an RSS or Atom feed: its root is <" + root.name() + ">");
        }
        if (root.element().endSourceRange().isImplicit() && root.element().childrenSize() > 0) {
            throw new UnreadableException("the feed is cut short: <" + root.name() + "> is never closed");
        }
        List<FeedElement> holders = new ArrayList<>(root.children("channel"));
        holders.add(root);
        String title = HtmlText.oneLine(holders.get(0).prose("title", "dc:title"));
        Entries entries = new Entries();
        for (FeedElement holder : holders) {
            for (FeedElement entry : holder.children("item", "entry")) {
                entries.add(
                        "line " + entry.element().sourceRange().start().lineNumber(),
                        draft(entry, intake.address()).offer(Field.SOURCE, title));
            }
        }
        entries.giveTo(intake);
    }

    private static Element parse(byte[] bytes, Intake intake) throws IOException {
        Parser parser = Parser.xmlParser().setTrackPosition(true);
        org.jsoup.nodes.Document xml =
                Markup.parse(Decoding.text(bytes, Decoding.onTheWeb(charset(bytes, intake)), intake), "", parser);
        xml.outputSettings().prettyPrint(false);
        Element root = xml.firstElementChild();
        if (root == null) {
            throw new UnreadableException("not an RSS or Atom feed: it holds no XML");
        }
        return root;
    }

    private static Charset charset(byte[] bytes, Intake intake) throws IOException {
        Charset given = intake.encoding();
        if (given != null) {
            return given;
        }
        try (XmlStreamReader declared = XmlStreamReader.builder()
                .setInputStream(new ByteArrayInputStream(bytes))
                .setLenient(true)
                .get()) {
            return Charset.forName(declared.getEncoding());
        } catch (IOException | IllegalArgumentException e) {
            throw new UnreadableException(
                    "declares an unknown encoding (" + e.getMessage() + "); name the right one with --encoding", e);
        }
    }

    private static Draft draft(FeedElement entry, String address) {
        String source = entry.children("source").stream()
                .map(outlet ->
                        outlet.element().childrenSize() == 0 ? outlet.element().text() : outlet.prose("title"))
                .findFirst()
                .orElse("");
        return new Draft()
                .set(Field.ID, entry.value("guid", "id"))
                .offer(Field.ID, entry.element().attr("rdf:about"))
                .set(Field.TITLE, HtmlText.oneLine(entry.prose("title", "dc:title", "media:title")))
                .set(Field.URL, link(entry, address))
                .set(
                        Field.TEXT,
                        entry.prose(
                                "content:encoded",
                                "content",
                                "fullitem",
                                "body",
                                "xhtml:body",
                                "description",
                                "summary",
                                "dc:description",
                                "media:description"))
                .set(
                        Field.TIME,
                        entry.value("published", "pubdate", "issued", "dc:issued", "dc:date", "created", "dc:created"))
                .set(Field.MODIFIED, entry.value("updated", "modified", "dc:modified"))
                .set(Field.SOURCE, HtmlText.oneLine(source));
    }

    private static String link(FeedElement entry, String address) {
        for (FeedElement link : entry.children("link")) {
            Element element = link.element();
            String target = element.hasAttr("href") ? element.attr("href") : element.text();
            if (element.attr("rel").matches("(?i)|alternate") && !target.isBlank()) {
                return link.resolve(target, address);
            }
        }
        return entry.children("guid", "id").stream()
                .map(FeedElement::element)
                .filter(guid -> !guid.attr("isPermaLink").equalsIgnoreCase("false")
                        && Links.host(guid.text()).isPresent())
                .map(Element::text)
                .findFirst()
                .orElse("");
    }
}
