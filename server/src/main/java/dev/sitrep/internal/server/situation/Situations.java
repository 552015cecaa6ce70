package dev.sitrep.internal.server.situation;

import dev.sitrep.Brief;
import dev.sitrep.Document;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.brief.BriefSettings;
import dev.sitrep.internal.brief.Briefer;
import dev.sitrep.internal.server.store.Store;
import dev.sitrep.internal.server.store.StoredEvent;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Works out from an event's documents what its timeline does not hold. Thread-safe. */
public final class Situations {
    /** How many of an event's documents are read, which bounds time and memory. */
    private static final int LATEST = 300;

    private static final int NEAREST_TO_A_QUESTION = 200;

    private final Store store;
    private final Analyzer analyzer;

    public Situations(Store store, Analyzer analyzer) {
        this.store = store;
        this.analyzer = analyzer;
    }

    /** Answers from the event's latest documents, and from the older ones that best match the question's words. */
    public Brief brief(StoredEvent event, String question, BriefSettings settings) {
        Set<Long> chosen = new TreeSet<>(store.matches().latest(event.id(), LATEST));
        chosen.addAll(store.search().nearest(question, event.id(), NEAREST_TO_A_QUESTION));
        Map<String, AnalyzedDocument> latestRevisions = new TreeMap<>();
        for (long seq : chosen) {
            Document document = store.documents().at(seq).timed();
            latestRevisions.put(document.id(), analyzer.analyze(document));
        }
        return new Briefer(analyzer, analyzer.models())
                .brief(question, List.copyOf(latestRevisions.values()), settings);
    }
}
