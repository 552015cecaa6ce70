package dev.sitrep.internal.server.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sitrep.Brief;
import dev.sitrep.internal.brief.BriefSettings;
import dev.sitrep.internal.server.situation.Situations;
import dev.sitrep.internal.server.store.Store;
import dev.sitrep.internal.server.view.Json;
import dev.sitrep.internal.server.view.Views;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;

/** What is worked out from an event's documents on request: briefs, the situation and the report. */
final class SituationRoutes {
    private final Store store;
    private final Situations situations;

    SituationRoutes(Services services) {
        store = services.store();
        situations = services.situations();
    }

    void register(RoutesConfig routes) {
        Admission admission = new Admission(3, Duration.ofMinutes(1), "briefs and reports");
        routes.post(Api.EVENT + "/brief", admission.around(this::brief));
    }

    private void brief(Context context) throws IOException {
        Fields fields = Fields.ofBody(context, "query", "words", "since");
        BriefSettings settings = BriefSettings.DEFAULT
                .withWords(fields.number("words", 1, BriefSettings.MOST_WORDS)
                        .map(Long::intValue)
                        .orElse(BriefSettings.DEFAULT.words()))
                .withSince(fields.time("since").orElse(null));
        Brief brief = situations.brief(EventRoutes.named(context, store), fields.required("query"), settings);
        ObjectNode json = Json.object()
                .put("query", brief.query())
                .put("outcome", brief.outcome().name().toLowerCase(Locale.ROOT));
        json.set(
                "sentences",
                Json.array(
                        brief.sentences(),
                        citation -> Views.citation(
                                        store.documents().revisionOf(citation.document()), citation.sentence())
                                .put("paragraph", citation.paragraph())));
        brief.unanswered().forEach(json.putArray("unanswered")::add);
        Bodies.json(context, json);
    }
}
