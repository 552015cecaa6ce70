package dev.sitrep.internal.server.engine;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.server.store.Events.Checkpoint;
import dev.sitrep.internal.server.store.Matches.Match;
import dev.sitrep.internal.server.store.Store;
import dev.sitrep.internal.server.store.StoredEvent;
import dev.sitrep.internal.server.store.StoredUpdate;
import dev.sitrep.internal.server.store.Updates.Decided;
import dev.sitrep.internal.track.TrackSettings;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;

/**
 * Steps an event that follows the documents' own times. Its timeline is what {@code sitrep track} gives for the stored
 * documents, in whatever order and at whatever pace they came. Nothing says when an archive is complete, so the last batch
 * is decided at once but the state is saved from before it. A further document for that batch has it decided again, and
 * an earlier one has the whole timeline worked out again. Updates that come out the same keep their ids.
 */
final class OwnTimes {
    private final Store store;
    private final Analyzer analyzer;

    OwnTimes(Store store, Analyzer analyzer) {
        this.store = store;
        this.analyzer = analyzer;
    }

    /** Decides the next batches, and returns whether there were any. */
    boolean step(StoredEvent event) {
        Optional<Instant> first = store.matches().firstPending(event.id());
        if (first.isEmpty()) {
            return false;
        }
        TrackSettings tracking = event.following().tracking();
        Optional<Checkpoint> start = store.events()
                .checkpoint(event.id())
                .filter(saved -> !first.get().isBefore(saved.settled()));
        long from = start.map(saved -> saved.settled().toEpochMilli()).orElse(Long.MIN_VALUE);
        long until = store.matches()
                .due(event.id(), false, from, Run.STEP)
                .map(due -> tracking.batchEnd(due).toEpochMilli())
                .orElse(Long.MAX_VALUE);
        boolean last = store.matches().due(event.id(), false, until, 0).isEmpty();
        NavigableMap<Instant, List<Match>> batches =
                Run.batches(store.matches().between(event.id(), false, from, until), tracking, Instant.MIN);
        Instant end = batches.lastKey();

        Run run = new Run(event.following(), start, store.documents(), analyzer);
        batches.headMap(end, !last).forEach(run::decide);
        Checkpoint checkpoint = run.checkpoint(last ? end.minus(tracking.every()) : end);
        batches.tailMap(end, last).forEach(run::decide);

        store.atomically(() -> {
            if (store.events().isCurrent(event)) {
                replace(event.id(), from, end, run.decided());
                store.events().save(event.id(), checkpoint);
                store.matches().settle(event.id(), end);
            }
        });
        return true;
    }

    /** Makes {@code decided} the updates of the batches that end in (from, end]. From the first change on, the old go. */
    private void replace(long event, long fromMillis, Instant end, List<Decided> decided) {
        List<StoredUpdate> old = store.updates().all(event).stream()
                .filter(stored -> stored.update().time().toEpochMilli() > fromMillis)
                .toList();
        int same = 0;
        while (same < old.size() && same < decided.size() && decided.get(same).isSameAs(old.get(same))) {
            same++;
        }
        if (same < old.size()
                && (same < decided.size() || !old.get(same).update().time().isAfter(end))) {
            store.updates().withdrawFrom(event, old.get(same).id());
        }
        store.updates().append(event, decided.subList(same, decided.size()));
    }
}
