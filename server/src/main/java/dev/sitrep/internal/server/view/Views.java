package dev.sitrep.internal.server.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.sitrep.Document;
import dev.sitrep.Sentence;
import dev.sitrep.internal.formats.json.DocumentJson;
import dev.sitrep.internal.formats.output.Links;
import dev.sitrep.internal.formats.timeline.UpdateJson;
import dev.sitrep.internal.server.store.StoredDocument;
import dev.sitrep.internal.server.store.StoredUpdate;

/** Updates and documents as the API, the stream and webhooks show them. */
public final class Views {
    private Views() {}

    public static ObjectNode update(StoredUpdate stored) {
        ObjectNode json = Json.object().put("id", stored.id());
        json.setAll(Json.object(fields -> UpdateJson.fields(stored.update(), fields)));
        return json.put("revision", stored.revision())
                .put("pinned", stored.pinned())
                .put("hidden", stored.hidden())
                .putRawValue("reason", new RawValue(stored.reason()));
    }

    /** {@code link} is the document's address if that is safe to make a link of. */
    public static ObjectNode document(StoredDocument stored) {
        return Json.object(fields -> DocumentJson.writeFields(stored.posted(), fields))
                .put("revision", stored.revision())
                .put("received", stored.received().toString())
                .put("link", Links.safe(stored.posted().url()).orElse(null));
    }

    /** Enough to name a document in a list, and to fetch it. */
    public static ObjectNode reference(StoredDocument stored) {
        Document document = stored.posted();
        return Json.object()
                .put("document", document.id())
                .put("revision", stored.revision())
                .put("published", stored.time().toString())
                .put("title", document.title())
                .put("url", document.url())
                .put("source", document.source());
    }

    /** One of a document's sentences. */
    public static ObjectNode citation(StoredDocument stored, Sentence sentence) {
        return reference(stored)
                .put("text", sentence.text())
                .put("start", sentence.start())
                .put("end", sentence.end());
    }
}
