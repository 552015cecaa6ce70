package dev.sitrep.internal.analysis;

import dev.sitrep.Document;
import dev.sitrep.Sentence;
import dev.sitrep.internal.geo.Place;
import dev.sitrep.internal.model.BinaryOutput;
import dev.sitrep.internal.model.Lazy;
import dev.sitrep.internal.prose.Masthead;
import dev.sitrep.internal.text.SentenceSplitter;
import java.util.List;
import java.util.Map;

/** A document with its analysis, which is computed on first use. Thread-safe, so many events can share it. */
public final class AnalyzedDocument {
    private final Document document;
    private final Lazy<List<AnalyzedSentence>> sentences;
    private final Lazy<Masthead> masthead;
    private final Lazy<Map<Integer, List<Place>>> places;

    AnalyzedDocument(Analyzer analyzer, Document document) {
        this.document = document;
        sentences = new Lazy<>(() -> SentenceSplitter.split(document).stream()
                .map(analyzer::sentence)
                .toList());
        masthead = new Lazy<>(() -> Masthead.of(document, spans(), analyzer.models()));
        places = new Lazy<>(() -> DocumentPlaces.find(analyzer, document, sentences.get()));
    }

    public Document document() {
        return document;
    }

    public List<AnalyzedSentence> sentences() {
        return sentences.get();
    }

    public Masthead masthead() {
        return masthead.get();
    }

    /** Every mention of a place, in order, each resolved in the context of the whole document. */
    public List<Place> places() {
        return sentences().stream()
                .flatMap(sentence -> places(sentence).stream())
                .toList();
    }

    /** The places that one of this document's sentences mentions. */
    public List<Place> places(AnalyzedSentence sentence) {
        return places.get().getOrDefault(sentence.sentence().index(), List.of());
    }

    /** Writes the document with the names, vectors and places computed so far, for {@link Analyzer#read}. */
    public void write(BinaryOutput out) {
        AnalysisBytes.write(this, out);
    }

    Lazy<Map<Integer, List<Place>>> placesLayer() {
        return places;
    }

    private List<Sentence> spans() {
        return sentences().stream().map(AnalyzedSentence::sentence).toList();
    }
}
