package dev.sitrep;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An article or a bulletin. Immutable; only its text is required. */
public final class Document {
    private final String id;
    private final String text;
    private final List<Sentence> sentences;
    private final @Nullable Instant time;
    private final @Nullable Instant modified;
    private final @Nullable String title;
    private final @Nullable String url;
    private final @Nullable String source;

    private Document(Builder builder) {
        text = builder.text;
        sentences = builder.sentences;
        time = builder.time;
        modified = builder.modified;
        title = builder.title;
        url = builder.url;
        source = builder.source;
        id = builder.id != null ? builder.id : contentId();
    }

    /** Starts a document whose text Sitrep will split into sentences. */
    public static Builder ofText(String text) {
        return new Builder(Objects.requireNonNull(text, "text"), List.of());
    }

    /**
     * Starts a document that is already split. Its text is the sentences joined by line breaks, in the order given.
     *
     * @param sentences each sentence's index and text
     * @throws IllegalArgumentException if an index is negative or repeated
     */
    public static Builder ofSentences(List<Map.Entry<Integer, String>> sentences) {
        List<Sentence> spans = new ArrayList<>();
        Set<Integer> indexes = new HashSet<>();
        int start = 0;
        for (Map.Entry<Integer, String> sentence : sentences) {
            if (!indexes.add(sentence.getKey())) {
                throw new IllegalArgumentException("two sentences have the index " + sentence.getKey());
            }
            String text = sentence.getValue();
            int end = start + text.codePointCount(0, text.length());
            spans.add(new Sentence(sentence.getKey(), start, end, text));
            start = end + 1;
        }
        return new Builder(String.join("\n", spans.stream().map(Sentence::text).toList()), List.copyOf(spans));
    }

    /** Starts a copy of this document, id included. */
    public Builder toBuilder() {
        return new Builder(text, sentences)
                .id(id)
                .time(time)
                .modified(modified)
                .title(title)
                .url(url)
                .source(source);
    }

    /** The id that was given, or else one derived from the content. */
    public String id() {
        return id;
    }

    /** The text that all offsets refer to. */
    public String text() {
        return text;
    }

    /** The sentences exactly as they were given, or none if the document came as one text. */
    public List<Sentence> sentences() {
        return sentences;
    }

    /** When it was published. */
    public @Nullable Instant time() {
        return time;
    }

    /** When its publisher last changed it. */
    public @Nullable Instant modified() {
        return modified;
    }

    /** Its headline. */
    public @Nullable String title() {
        return title;
    }

    /** Its address, as given: check the scheme before making a link of it. */
    public @Nullable String url() {
        return url;
    }

    /** Who published it. */
    public @Nullable String source() {
        return source;
    }

    private String contentId() {
        String content = String.join("\0", text, String.valueOf(time), title, url, source);
        return UUID.nameUUIDFromBytes(content.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(16);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document that
                && id.equals(that.id)
                && text.equals(that.text)
                && sentences.equals(that.sentences)
                && Objects.equals(time, that.time)
                && Objects.equals(modified, that.modified)
                && Objects.equals(title, that.title)
                && Objects.equals(url, that.url)
                && Objects.equals(source, that.source);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, text, time);
    }

    @Override
    public String toString() {
        return "Document[" + id + "]";
    }

    /** Collects a document's optional parts. Null means unknown. */
    public static final class Builder {
        private final String text;
        private final List<Sentence> sentences;
        private @Nullable String id;
        private @Nullable Instant time;
        private @Nullable Instant modified;
        private @Nullable String title;
        private @Nullable String url;
        private @Nullable String source;

        private Builder(String text, List<Sentence> sentences) {
            this.text = text;
            this.sentences = sentences;
        }

        /** Sets the id that citations use. */
        public Builder id(@Nullable String id) {
            this.id = id;
            return this;
        }

        /** Sets the time of publication, which tracking needs. */
        public Builder time(@Nullable Instant time) {
            this.time = time;
            return this;
        }

        /** Sets the time of the last change. */
        public Builder modified(@Nullable Instant modified) {
            this.modified = modified;
            return this;
        }

        /** Sets the headline. */
        public Builder title(@Nullable String title) {
            this.title = title;
            return this;
        }

        /** Sets the address. */
        public Builder url(@Nullable String url) {
            this.url = url;
            return this;
        }

        /** Sets the publisher's name. */
        public Builder source(@Nullable String source) {
            this.source = source;
            return this;
        }

        /** Makes the document. */
        public Document build() {
            return new Document(this);
        }
    }
}
