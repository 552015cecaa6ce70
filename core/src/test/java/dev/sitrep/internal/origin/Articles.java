package dev.sitrep.internal.origin;

import dev.sitrep.Document;
import dev.sitrep.Sentence;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.Models;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Made-up articles about one flood. */
final class Articles {
    static final Analyzer ANALYZER = new Analyzer(Models.shipped());
    static final Instant START = Instant.parse("2021-08-02T06:00:00Z");

    static final List<String> WIRE = List.of(
            "At least 12 people were killed when a dam burst in the hills early on Monday, officials said.",
            "A wall of mud swept through three villages while most of their residents were still asleep.",
            "Soldiers in rubber boats spent the morning lifting families from the roofs of their houses.",
            "The dam was built to water cotton fields and had been due for repairs since last spring.",
            "Forecasters expect more heavy rain across the whole province before the end of the week.");

    static final List<String> OWN_REPORT = List.of(
            "A burst dam left at least 12 dead in the hills on Monday.",
            "Our reporter saw tractors and cattle lying half buried along what used to be the main street.",
            "Survivors complained bitterly that the warning sirens had stayed silent all through the night.");

    private Articles() {}

    static Document.Builder article(String id, int hour, List<String> sentences) {
        return Document.ofText(String.join("\n\n", sentences)).id(id).time(START.plus(Duration.ofHours(hour)));
    }

    static Document article(String id, int hour, @Nullable String source, List<String> sentences) {
        return article(id, hour, sentences).source(source).build();
    }

    static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    static List<AnalyzedDocument> analyze(List<Document> documents) {
        return documents.stream().map(ANALYZER::analyze).toList();
    }

    static List<Lineage> trace(Document... documents) {
        return Origins.trace(analyze(List.of(documents)), Instant.MAX);
    }

    /** The first sentence of a document, as an update. */
    static Update lead(Document document) {
        Sentence sentence = ANALYZER.analyze(document).sentences().get(0).sentence();
        return new Update(START, document.id(), sentence, 1, START, document.url(), document.source());
    }

    /** The support for the first sentence of the first document. */
    static Support support(Document... documents) {
        return Corroboration.of(analyze(List.of(documents))).support(lead(documents[0]));
    }
}
