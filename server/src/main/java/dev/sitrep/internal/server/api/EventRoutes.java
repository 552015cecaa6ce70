package dev.sitrep.internal.server.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.internal.formats.input.UnreadableException;
import dev.sitrep.internal.server.store.Following;
import dev.sitrep.internal.server.store.Store;
import dev.sitrep.internal.server.store.StoredEvent;
import dev.sitrep.internal.track.Method;
import dev.sitrep.internal.track.TrackSettings;
import dev.sitrep.internal.track.Volume;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.Arrays;

/** Creates, lists, edits, pauses and deletes events. */
final class EventRoutes {
    private static final String[] FIELDS = {
        "query", "type", "title", "paused", "clock", "every", "volume", "method", "filter", "from", "to"
    };

    private final Services services;
    private final Store store;

    EventRoutes(Services services) {
        this.services = services;
        store = services.store();
    }

    /** The event that the request's path names. */
    static StoredEvent named(Context context, Store store) {
        return Bodies.named(context, "event", store.events()::find);
    }

    void register(RoutesConfig routes) {
        String events = Api.ROOT + "/events";
        routes.get(
                events,
                context -> Bodies.page(
                        context,
                        "events",
                        store.events()::progressAfter,
                        progress -> progress.event().id(),
                        new EventView(services)::of));
        routes.post(events, this::create);
        routes.get(Api.EVENT, context -> Bodies.json(context, view(context)));
        routes.patch(Api.EVENT, this::edit);
        routes.delete(Api.EVENT, this::delete);
    }

    private ObjectNode view(Context context) {
        return new EventView(services).of(Bodies.named(context, "event", store.events()::progress));
    }

    private static NotFoundResponse justDeleted() {
        return new NotFoundResponse("the event has just been deleted");
    }

    private void create(Context context) throws IOException {
        Fields fields = Fields.ofBody(context, FIELDS);
        Event event = new Event(fields.required("query"), EventType.GENERAL);
        Following usual =
                new Following(event, TrackSettings.DEFAULT.withEvery(Following.usualEvery(false)), false, null, null);
        StoredEvent created = store.events()
                .create(
                        fields.text("title").orElse(event.query()),
                        changed(usual, fields),
                        fields.flag("paused").orElse(false),
                        services.clock().instant());
        answer(
                context.status(HttpStatus.CREATED).header("Location", Api.ROOT + "/events/" + created.id()),
                created,
                fields);
    }

    private void edit(Context context) throws IOException {
        Fields fields = Fields.ofBody(context, FIELDS);
        StoredEvent event = named(context, store);
        Following following = changed(event.following(), fields);
        boolean untitled = fields.has("title")
                || event.title().equals(event.following().event().query());
        StoredEvent edited = store.events()
                .edit(
                        event.id(),
                        fields.text("title").orElse(untitled ? following.event().query() : event.title()),
                        following,
                        fields.flag("paused").orElse(event.paused()),
                        services.clock().instant())
                .orElseThrow(EventRoutes::justDeleted);
        answer(context, edited, fields);
    }

    private void delete(Context context) {
        store.events().delete(named(context, store).id());
        services.engine().eventsChanged();
        context.status(HttpStatus.NO_CONTENT);
    }

    private void answer(Context context, StoredEvent event, Fields fields) {
        services.engine().eventsChanged();
        ObjectNode json =
                new EventView(services).of(store.events().progress(event.id()).orElseThrow(EventRoutes::justDeleted));
        fields.text("type")
                .filter(type -> EventType.named(type).isEmpty())
                .ifPresent(type -> json.put(
                        "note",
                        "the type " + UnreadableException.quote(type)
                                + " is unknown, so the general disaster model serves. Types: "
                                + Arrays.toString(EventType.values())));
        Bodies.json(context, json);
    }

    private static Following changed(Following old, Fields fields) {
        boolean ownTimes = fields.choice("clock", EventView.WALL, EventView.DOCUMENTS)
                .map(EventView.DOCUMENTS::equals)
                .orElse(old.ownTimes());
        TrackSettings was = old.tracking();
        boolean keepEvery = !fields.has("every") && !was.every().equals(Following.usualEvery(old.ownTimes()));
        TrackSettings tracking = was.withEvery(
                        fields.length("every").orElse(keepEvery ? was.every() : Following.usualEvery(ownTimes)))
                .withMethod(fields.choice("method", Method.values()).orElse(was.method()), was.vectors())
                .withVolume(fields.choice("volume", Volume.values()).orElse(was.volume()))
                .withFilter(fields.flag("filter").orElse(was.filter()));
        Event event = new Event(
                fields.has("query") ? fields.required("query") : old.event().query(),
                fields.has("type")
                        ? fields.text("type").flatMap(EventType::named).orElse(EventType.GENERAL)
                        : old.event().type());
        return new Following(
                event,
                tracking,
                ownTimes,
                fields.has("from") ? fields.time("from").orElse(null) : old.from(),
                fields.has("to") ? fields.time("to").orElse(null) : old.to());
    }
}
