package dev.sitrep.internal.formats.feed;

import dev.sitrep.internal.formats.html.HtmlText;
import dev.sitrep.internal.formats.input.Draft;
import dev.sitrep.internal.formats.input.Field;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.UnreadableException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads JSON Feed 1.0 and 1.1, once it is parsed into maps and lists. */
public final class JsonFeed {
    private JsonFeed() {}

    public static boolean isFeed(Map<?, ?> object) {
        return text(object, "version").contains("jsonfeed.org");
    }

    public static void read(Map<?, ?> feed, Intake intake) throws IOException {
        if (!(feed.get("items") instanceof List<?> items)) {
            throw new UnreadableException("a JSON Feed needs a list of \"items\"");
        }
        Entries entries = new Entries();
        for (int i = 0; i < items.size(); i++) {
            if (!(items.get(i) instanceof Map<?, ?> item)) {
                throw new UnreadableException("item " + (i + 1) + " of the JSON Feed is not an object");
            }
            entries.add(
                    "item " + (i + 1),
                    new Draft()
                            .set(Field.ID, text(item, "id"))
                            .set(Field.TITLE, text(item, "title"))
                            .set(Field.URL, Entries.resolve(intake.address(), text(item, "url")))
                            .offer(Field.URL, text(item, "external_url"))
                            .set(Field.TEXT, text(item, "content_text"))
                            .offer(Field.TEXT, HtmlText.of(text(item, "content_html")))
                            .offer(Field.TEXT, text(item, "summary"))
                            .set(Field.TIME, text(item, "date_published"))
                            .set(Field.MODIFIED, text(item, "date_modified"))
                            .set(Field.SOURCE, text(feed, "title")));
        }
        entries.giveTo(intake);
    }

    private static String text(Map<?, ?> object, String name) {
        return Objects.toString(object.get(name), "");
    }
}
