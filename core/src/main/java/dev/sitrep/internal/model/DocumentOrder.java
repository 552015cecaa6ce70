package dev.sitrep.internal.model;

import dev.sitrep.Document;
import java.util.Comparator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one order in which every engine takes documents, so that they agree however the documents were given. */
public final class DocumentOrder {
    /** By time, with the undated first; then by id, and then by everything else. */
    public static final Comparator<Document> BY_TIME = by(Document::time)
            .thenComparing(Document::id)
            .thenComparing(Document::text)
            .thenComparing(by(Document::title))
            .thenComparing(by(Document::url))
            .thenComparing(by(Document::source))
            .thenComparing(by(Document::modified))
            .thenComparing(document -> document.sentences().toString());

    private DocumentOrder() {}

    private static <T extends Comparable<? super T>> Comparator<Document> by(Function<Document, @Nullable T> field) {
        Comparator<@Nullable T> order = Comparator.nullsFirst(Comparator.<T>naturalOrder());
        return (one, other) -> order.compare(field.apply(one), field.apply(other));
    }
}
