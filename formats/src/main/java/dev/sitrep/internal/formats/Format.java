package dev.sitrep.internal.formats;

import dev.sitrep.internal.formats.input.Decoding;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.ReadSettings;
import dev.sitrep.internal.formats.input.UnreadableException;
import dev.sitrep.internal.formats.json.JsonReader;
import dev.sitrep.internal.formats.plain.PlainTextReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.Locale;
import java.util.regex.Pattern;

/** The formats that are read, and how to tell them apart. A format's classes load only when it is read. */
enum Format {
    JSON_LINES,
    JSON,
    TEXT,
    OTHER;

    private static final int HEAD = 1 << 13;
    private static final Pattern FREE_JSON = Pattern.compile("\\[\\s*+(?:[{\\]]|$)|\\{\\h*+\\R");
    private static final Pattern JSON_OBJECT = Pattern.compile("\\{\\s*+[\"'}]");

    /** Goes by the name's ending where that is decisive, and otherwise by the first bytes, which are left unread. */
    static Format of(String name, InputStream in, ReadSettings settings) throws IOException {
        String head = head(in, settings);
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (FREE_JSON.matcher(head).lookingAt()) {
            return JSON;
        }
        return switch (extension) {
            case "jsonl", "ndjson" -> JSON_LINES;
            case "json" -> head.lines().findFirst().orElse("").strip().endsWith("}") ? JSON_LINES : JSON;
            default -> JSON_OBJECT.matcher(head).lookingAt() ? JSON_LINES : head.contains("\0\0") ? OTHER : TEXT;
        };
    }

    /** The start of the text. It waits for no more than the first line that is not blank. */
    private static String head(InputStream in, ReadSettings settings) throws IOException {
        byte[] bytes = new byte[HEAD];
        in.mark(HEAD);
        String head = "";
        for (int length = 0; length < HEAD && !head.contains("\n"); ) {
            int count = in.read(bytes, length, HEAD - length);
            if (count < 0) {
                break;
            }
            length += count;
            StringWriter text = new StringWriter();
            Decoding.reader(new ByteArrayInputStream(bytes, 0, length), settings.encoding())
                    .transferTo(text);
            head = text.toString().stripLeading();
        }
        in.reset();
        return head;
    }

    void read(InputStream in, Intake intake) throws IOException {
        switch (this) {
            case JSON_LINES -> JsonReader.readLines(in, intake);
            case JSON -> JsonReader.readValues(in, intake);
            case TEXT -> PlainTextReader.read(in, intake);
            case OTHER -> throw new UnreadableException("in no format that Sitrep reads");
        }
    }
}
