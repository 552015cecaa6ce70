package dev.sitrep.internal.formats.timeline;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.sitrep.Update;
import dev.sitrep.internal.formats.output.JsonText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** Updates as JSON Lines. */
public final class UpdateJson implements UpdateWriter {
    private final PrintWriter out;

    public UpdateJson(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void write(List<Update> batch) {
        batch.forEach(update -> out.print(line(update) + "\n"));
    }

    public static String line(Update update) {
        return JsonText.object(json -> fields(update, json));
    }

    /** Writes an update's fields into an open object. An unknown address or source is null. */
    public static void fields(Update update, JsonGenerator json) throws IOException {
        json.writeStringField("time", update.time().toString());
        json.writeStringField("text", update.text());
        json.writeStringField("document", update.document());
        json.writeNumberField("sentence", update.sentence().index());
        json.writeNumberField("start", update.sentence().start());
        json.writeNumberField("end", update.sentence().end());
        json.writeNumberField("salience", rounded(update.salience()));
        json.writeStringField("url", update.url());
        json.writeStringField("source", update.source());
        json.writeStringField("published", update.published().toString());
    }

    static double rounded(double score) {
        return Math.round(score * 1e4) / 1e4;
    }
}
