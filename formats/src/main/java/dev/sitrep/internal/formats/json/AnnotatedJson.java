package dev.sitrep.internal.formats.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.formats.output.JsonText;
import dev.sitrep.internal.geo.Place;
import dev.sitrep.internal.names.Name;
import java.io.IOException;
import java.util.Locale;

/** A document as one line of JSON with its analysis. The analysis is ignored when the line is read again. */
public final class AnnotatedJson {
    private AnnotatedJson() {}

    public static String write(AnalyzedDocument document) {
        return JsonText.object(json -> {
            DocumentJson.writeFields(document.document(), json);
            writeSpans(document, json);
            writeNames(document, json);
            writePlaces(document, json);
        });
    }

    private static void writeSpans(AnalyzedDocument document, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("spans");
        for (AnalyzedSentence sentence : document.sentences()) {
            json.writeStartObject();
            json.writeNumberField("index", sentence.sentence().index());
            json.writeNumberField("start", sentence.sentence().start());
            json.writeNumberField("end", sentence.sentence().end());
            json.writeStringField("text", sentence.text());
            json.writeBooleanField("prose", sentence.isProse());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeNames(AnalyzedDocument document, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("names");
        for (AnalyzedSentence sentence : document.sentences()) {
            for (Name name : sentence.names()) {
                json.writeStartObject();
                json.writeStringField("text", name.text());
                json.writeStringField("kind", name.kind().name().toLowerCase(Locale.ROOT));
                json.writeNumberField("sentence", sentence.sentence().index());
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private static void writePlaces(AnalyzedDocument document, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("places");
        for (Place place : document.places()) {
            json.writeStartObject();
            json.writeStringField("text", place.text());
            json.writeStringField("name", place.name());
            json.writeNumberField("lat", place.lat());
            json.writeNumberField("lon", place.lon());
            json.writeStringField("kind", place.kind().name().toLowerCase(Locale.ROOT));
            json.writeStringField("country", place.country());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
