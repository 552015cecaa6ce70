package dev.sitrep.internal.model;

import dev.sitrep.Document;
import java.util.List;
import java.util.Map;

/** A document in binary, as part of something that carries its own format version. */
public final class DocumentBytes {
    private DocumentBytes() {}

    public static void write(Document document, BinaryOutput out) {
        out.putList(document.sentences(), sentence -> {
            out.putInt(sentence.index());
            out.putString(sentence.text());
        });
        if (document.sentences().isEmpty()) {
            out.putString(document.text());
        }
        out.putString(document.id());
        out.putNullable(document.time(), out::putInstant);
        out.putNullable(document.modified(), out::putInstant);
        out.putNullable(document.title(), out::putString);
        out.putNullable(document.url(), out::putString);
        out.putNullable(document.source(), out::putString);
    }

    public static Document read(BinaryInput in) {
        List<Map.Entry<Integer, String>> sentences = in.getList(() -> Map.entry(in.getInt(), in.getString()));
        return (sentences.isEmpty() ? Document.ofText(in.getString()) : Document.ofSentences(sentences))
                .id(in.getString())
                .time(in.getNullable(in::getInstant))
                .modified(in.getNullable(in::getInstant))
                .title(in.getNullable(in::getString))
                .url(in.getNullable(in::getString))
                .source(in.getNullable(in::getString))
                .build();
    }
}
