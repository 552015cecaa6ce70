package dev.sitrep;

import java.util.List;

/**
 * An answer to a question, made of sentences that sources wrote.
 *
 * @param query the question
 * @param outcome whether there is an answer, and if not, why
 * @param sentences in reading order
 * @param unanswered the parts of the question on which nothing was found
 */
public record Brief(String query, Outcome outcome, List<Citation> sentences, List<String> unanswered) {
    /** Keeps its own copies of the lists. */
    public Brief {
        sentences = List.copyOf(sentences);
        unanswered = List.copyOf(unanswered);
    }

    /** How the search for an answer ended. */
    public enum Outcome {
        /** The sentences answer at least a part of the question. */
        ANSWERED,
        /** The documents do not answer the question. Any sentences are only the nearest that there are. */
        NOT_ANSWERED,
        /** An update was asked for, and the later documents add nothing to the earlier ones. */
        NOTHING_NEW,
        /** No sentence that would do is short enough for the word limit. */
        NOTHING_FITS
    }

    /**
     * A sentence of a brief, and where it comes from.
     *
     * @param document the document that holds it
     * @param sentence its place there, and its shown text, which may lack a leading connective such as "However,"
     * @param paragraph its paragraph in the brief, counted from 0
     */
    public record Citation(Document document, Sentence sentence, int paragraph) {
        /** The sentence as a reader is shown it. */
        public String text() {
            return sentence.text();
        }
    }

    /** The cited documents in order of first citation. A citation's number is its document's place here, plus one. */
    public List<Document> sources() {
        return sentences.stream().map(Citation::document).distinct().toList();
    }
}
