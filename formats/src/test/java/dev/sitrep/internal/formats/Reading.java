package dev.sitrep.internal.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.Document;
import dev.sitrep.internal.formats.input.ReadSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** The outcome of reading one input in a test. */
public record Reading(List<Document> documents, List<String> warnings, int skipped) {
    public static Reading of(String name, byte[] content, ReadSettings settings) {
        List<Document> documents = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        DocumentReader reader = new DocumentReader(settings, warnings::add);
        reader.read(new ByteArrayInputStream(content), name, documents::add);
        return new Reading(documents, warnings, reader.skipped());
    }

    public static Reading of(String name, String content, ReadSettings settings) {
        return of(name, content.getBytes(StandardCharsets.UTF_8), settings);
    }

    public static List<Document> read(String name, byte[] content) {
        return of(name, content, ReadSettings.DEFAULT).documents;
    }

    public static List<Document> read(String name, String content) {
        return of(name, content, ReadSettings.DEFAULT).documents;
    }

    public static Document only(String name, String content) {
        List<Document> documents = read(name, content);
        assertThat(documents).hasSize(1);
        return documents.get(0);
    }

    public static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }
}
