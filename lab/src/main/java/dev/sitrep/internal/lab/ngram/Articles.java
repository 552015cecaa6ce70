package dev.sitrep.internal.lab.ngram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sitrep.Document;
import dev.sitrep.InputException;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.text.SentenceSplitter;
import dev.sitrep.internal.text.Tokenizer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The sentences of a corpus in JSON Lines, as lower-case words. */
final class Articles {
    private Articles() {}

    static Path news(Path data) {
        return DataFiles.find(data.resolve("corpora"), "news.jsonl");
    }

    static Path eventTypes(Path data) {
        return DataFiles.find(data.resolve("corpora"), "wikipedia-event-types.jsonl");
    }

    static List<List<String>> sentences(JsonNode article) {
        if (!article.path("text").isTextual()) {
            throw new IllegalArgumentException("an article needs a \"text\"");
        }
        return SentenceSplitter.split(
                        Document.ofText(article.get("text").asText()).build())
                .stream()
                .map(sentence -> Tokenizer.words(sentence.text()))
                .filter(words -> !words.isEmpty())
                .toList();
    }

    /** The sentences of the first {@code count} articles. */
    static List<List<String>> opening(Path corpus, int count) {
        ObjectMapper json = new ObjectMapper();
        List<List<String>> sentences = new ArrayList<>();
        try (BufferedReader reader = DataFiles.open(corpus)) {
            for (String line : reader.lines().limit(count).toList()) {
                if (!line.isBlank()) {
                    sentences.addAll(sentences(json.readTree(line.getBytes(StandardCharsets.UTF_8))));
                }
            }
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            throw new InputException(corpus + ": " + e.getMessage(), e);
        }
        return sentences;
    }
}
