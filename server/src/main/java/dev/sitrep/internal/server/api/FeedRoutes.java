package dev.sitrep.internal.server.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sitrep.InputException;
import dev.sitrep.internal.server.feeds.Opml;
import dev.sitrep.internal.server.store.Feed;
import dev.sitrep.internal.server.store.Feeds;
import dev.sitrep.internal.server.view.Json;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds, edits and removes feeds, shows their health, and exchanges the list as OPML. */
final class FeedRoutes {
    private static final int MOST_OPML_BYTES = 2 << 20;

    private final Services services;
    private final Feeds feeds;

    FeedRoutes(Services services) {
        this.services = services;
        feeds = services.store().feeds();
    }

    void register(RoutesConfig routes) {
        String all = Api.ROOT + "/feeds";
        routes.get(all, context -> Bodies.page(context, "feeds", feeds::after, Feed::id, FeedRoutes::view));
        routes.post(all, this::add);
        routes.get(all + "/{feed}", context -> Bodies.json(context, view(named(context))));
        routes.patch(all + "/{feed}", this::edit);
        routes.delete(all + "/{feed}", context -> {
            feeds.delete(named(context).id());
            context.status(HttpStatus.NO_CONTENT);
        });
        routes.get(
                all + ".opml",
                context -> Bodies.download(
                        context,
                        "sitrep feeds",
                        "opml",
                        "text/x-opml; charset=utf-8",
                        Opml.write(feeds.all()).getBytes(StandardCharsets.UTF_8)));
        routes.post(all + ".opml", this::importOpml);
    }

    private Feed named(Context context) {
        return Bodies.named(context, "feed", feeds::find);
    }

    /** Adding a feed twice is harmless: the answer is then 200, with the feed as it was. */
    private void add(Context context) throws IOException {
        Fields fields = Fields.ofBody(context, "url", "title", "every", "articles", "zone");
        Feed.Settings settings = changed(usual(fields.required("url"), null), fields);
        Optional<Feed> added = feeds.add(settings);
        services.poller().feedsChanged();
        Bodies.json(
                context.status(added.isPresent() ? HttpStatus.CREATED : HttpStatus.OK),
                view(added.or(() -> feeds.find(settings.url())).orElseThrow()));
    }

    private void edit(Context context) throws IOException {
        Fields fields = Fields.ofBody(context, "title", "every", "articles", "zone");
        Feed feed = named(context);
        feeds.edit(feed.id(), changed(feed.settings(), fields));
        services.poller().feedsChanged();
        Bodies.json(context, view(named(context)));
    }

    private void importOpml(Context context) throws IOException {
        List<Opml.Outline> outlines = Opml.read(Bodies.read(context, MOST_OPML_BYTES));
        ArrayNode refused = Json.object().arrayNode();
        int added = 0;
        for (Opml.Outline outline : outlines) {
            try {
                added += feeds.add(usual(outline.url(), outline.title())).isPresent() ? 1 : 0;
            } catch (InputException e) {
                refused.add(e.getMessage());
            }
        }
        services.poller().feedsChanged();
        int known = outlines.size() - added - refused.size();
        Bodies.json(
                context, Json.object().put("added", added).put("known", known).set("refused", refused));
    }

    private Feed.Settings usual(String url, @Nullable String title) {
        return new Feed.Settings(services.web().check(url), title, Feed.Settings.USUAL_EVERY, false, null);
    }

    private static Feed.Settings changed(Feed.Settings old, Fields fields) {
        return new Feed.Settings(
                old.url(),
                fields.has("title") ? fields.text("title").orElse(null) : old.title(),
                fields.length("every").orElse(old.every()),
                fields.flag("articles").orElse(old.articles()),
                fields.has("zone") ? fields.zone("zone").orElse(null) : old.zone());
    }

    private static ObjectNode view(Feed feed) {
        Feed.Settings settings = feed.settings();
        Feed.Health health = feed.health();
        return Json.object()
                .put("id", feed.id())
                .put("url", settings.url())
                .put("title", settings.title())
                .put("every", Json.length(settings.every()))
                .put("articles", settings.articles())
                .put("zone", Json.text(settings.zone()))
                .put("status", health.status().toString())
                .put("problem", health.problem())
                .put("failures", health.failures())
                .put("documents", health.documents())
                .put("last_poll", Json.text(health.lastPoll()))
                .put("last_success", Json.text(health.lastSuccess()))
                .put(
                        "next_poll",
                        health.nextPoll().equals(Instant.EPOCH)
                                ? null
                                : health.nextPoll().toString());
    }
}
