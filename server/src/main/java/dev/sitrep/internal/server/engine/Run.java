package dev.sitrep.internal.server.engine;

import dev.sitrep.Document;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.batch.Decision;
import dev.sitrep.internal.formats.json.DocumentJson;
import dev.sitrep.internal.formats.output.JsonText;
import dev.sitrep.internal.formats.timeline.Explanations;
import dev.sitrep.internal.server.store.Documents;
import dev.sitrep.internal.server.store.Events.Checkpoint;
import dev.sitrep.internal.server.store.Following;
import dev.sitrep.internal.server.store.Matches.Match;
import dev.sitrep.internal.server.store.Updates.Decided;
import dev.sitrep.internal.track.TrackSettings;
import dev.sitrep.internal.track.Tracker;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * An event's tracker for the length of one step. Between steps it exists only in the store, so memory does not grow with
 * the number of events, and a step that fails leaves nothing to undo.
 */
final class Run {
    /** A step takes about this many documents, and always whole batches, so that one event holds up no other for long. */
    static final int STEP = 40;

    private final Documents documents;
    private final Analyzer analyzer;
    private final Tracker tracker;
    private final List<Decision> told = new ArrayList<>();
    private final List<Decided> decided = new ArrayList<>();

    Run(Following following, Optional<Checkpoint> from, Documents documents, Analyzer analyzer) {
        this.documents = documents;
        this.analyzer = analyzer;
        tracker = from.map(checkpoint -> Tracker.restore(checkpoint.state(), analyzer))
                .orElseGet(() -> new Tracker(following.event(), following.tracking(), analyzer));
        tracker.explainTo(decision -> {
            if (decision.reason().verdict().told()) {
                told.add(decision);
            }
        });
    }

    /** Groups documents by the end of their batch. One due before {@code open} is late, and joins the batch that starts then. */
    static NavigableMap<Instant, List<Match>> batches(List<Match> matches, TrackSettings tracking, Instant open) {
        return matches.stream()
                .collect(Collectors.groupingBy(
                        match -> tracking.batchEnd(match.due().isBefore(open) ? open : match.due()),
                        TreeMap::new,
                        Collectors.toList()));
    }

    /** Decides one batch. Its documents go in the order in which {@code sitrep track} reads them from files. */
    void decide(Instant end, List<Match> batch) {
        Comparator<Match> order = Comparator.comparing(Match::time)
                .thenComparing(Match::id)
                .thenComparing(match -> load(match).text())
                .thenComparing(match -> DocumentJson.write(load(match)));
        collect(tracker.advanceTo(end.minus(tracker.settings().every())));
        batch.stream().sorted(order).forEach(match -> tracker.add(analyzer.analyze(load(match))));
        collect(tracker.finish());
    }

    /** The state as it is now, when no batch that starts before {@code settled} can be given a document any more. */
    Checkpoint checkpoint(Instant settled) {
        return new Checkpoint(settled, tracker.save());
    }

    List<Decided> decided() {
        return decided;
    }

    private Document load(Match match) {
        return documents.at(match.document()).timed();
    }

    private void collect(List<Update> updates) {
        for (Update update : updates) {
            Decision decision = told.stream()
                    .filter(candidate -> gave(candidate, update))
                    .findFirst()
                    .orElseThrow();
            decided.add(new Decided(
                    update,
                    documents.revisionOf(decision.document().document()).seq(),
                    JsonText.object(json -> Explanations.fields(decision.reason(), json))));
        }
        told.clear();
    }

    private static boolean gave(Decision decision, Update update) {
        AnalyzedSentence sentence = decision.sentence();
        return sentence != null
                && sentence.sentence().equals(update.sentence())
                && decision.document().document().id().equals(update.document());
    }
}
