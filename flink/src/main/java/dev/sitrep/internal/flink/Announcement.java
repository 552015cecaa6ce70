package dev.sitrep.internal.flink;

import dev.sitrep.Update;
import dev.sitrep.internal.formats.output.JsonText;
import dev.sitrep.internal.formats.timeline.UpdateJson;
import java.nio.charset.StandardCharsets;

/** An update as it goes to Kafka: the command line's JSON, after the id of its event. */
public record Announcement(String event, byte[] json) {
    static Announcement of(String event, Update update) {
        String line = JsonText.object(json -> {
            json.writeStringField("event", event);
            UpdateJson.fields(update, json);
        });
        return new Announcement(event, line.getBytes(StandardCharsets.UTF_8));
    }
}
