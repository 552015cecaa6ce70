package dev.sitrep.internal.formats.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Writes one line of JSON with Jackson's streaming API, which starts far sooner than its object mapper. */
public final class JsonText {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Writes part of a JSON value. */
    public interface Content {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private JsonText() {}

    /** An object with the given fields. Characters that would control a terminal are escaped. */
    public static String object(Content fields) {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String text = out.toString();
        StringBuilder line = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (TerminalText.isUnsafe(c)) {
                line.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                line.appendCodePoint(c);
            }
            i += Character.charCount(c);
        }
        return line.toString();
    }

    /** Writes a field as a string, unless its value is null. */
    public static void optional(JsonGenerator json, String name, @Nullable Object value) throws IOException {
        if (value != null) {
            json.writeStringField(name, value.toString());
        }
    }
}
