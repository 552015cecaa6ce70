package dev.sitrep.internal.text;

import dev.sitrep.Document;
import dev.sitrep.Sentence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Splits a document into sentences by rule, in time linear in its length. */
public final class SentenceSplitter {
    private SentenceSplitter() {}

    /** A document that came already split keeps its sentences and their indexes; only their shown text is repaired. */
    public static List<Sentence> split(Document document) {
        if (!document.sentences().isEmpty()) {
            return document.sentences().stream()
                    .map(given -> new Sentence(given.index(), given.start(), given.end(), ShownText.of(given.text())))
                    .toList();
        }
        String text = document.text();
        List<Sentence> sentences = new ArrayList<>();
        int chars = 0;
        int codePoints = 0;
        for (Span block : Layout.blocks(text)) {
            for (Span span : Boundaries.sentences(block.of(text))) {
                if (span.length() == 0) {
                    continue;
                }
                int from = block.start() + span.start();
                int start = codePoints + text.codePointCount(chars, from);
                chars = from + span.length();
                codePoints = start + text.codePointCount(from, chars);
                sentences.add(
                        new Sentence(sentences.size(), start, codePoints, ShownText.of(text.substring(from, chars))));
            }
        }
        return Collections.unmodifiableList(sentences);
    }

    /** The dateline that a sentence's span holds and its shown text does not, or nothing. */
    public static String dateline(Document document, Sentence sentence) {
        String text = document.text();
        int start = text.offsetByCodePoints(0, sentence.start());
        return ShownText.dateline(
                text.substring(start, text.offsetByCodePoints(start, sentence.end() - sentence.start())));
    }
}
