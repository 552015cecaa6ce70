package dev.sitrep.internal.server.engine;

import dev.sitrep.Update;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.server.store.Events.Checkpoint;
import dev.sitrep.internal.server.store.Matches.Match;
import dev.sitrep.internal.server.store.Store;
import dev.sitrep.internal.server.store.StoredEvent;
import dev.sitrep.internal.server.store.Updates.Decided;
import dev.sitrep.internal.track.TrackSettings;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * Steps an event that follows the wall clock. A batch is decided once its end has passed, which for old documents is at
 * once, and its updates never change. An event that has said nothing yet does not make its first report wait.
 */
final class WallClock {
    private final Store store;
    private final Analyzer analyzer;

    WallClock(Store store, Analyzer analyzer) {
        this.store = store;
        this.analyzer = analyzer;
    }

    /** Decides the next batches that have ended, and returns whether there were any. */
    boolean step(StoredEvent event, Instant now) {
        if (store.matches().firstPending(event.id()).isEmpty()) {
            return false;
        }
        TrackSettings tracking = event.following().tracking();
        Instant openStart = tracking.batchEnd(now).minus(tracking.every());
        Instant settled = store.events().settled(event.id()).orElse(Instant.MIN);
        if (!settled.isBefore(openStart)) {
            return false;
        }
        Instant until = store.matches()
                .due(event.id(), true, Long.MIN_VALUE, Run.STEP)
                .map(due -> tracking.batchEnd(due.isBefore(settled) ? settled : due))
                .filter(end -> end.isBefore(openStart))
                .orElse(openStart);
        List<Match> ended = store.matches().between(event.id(), true, Long.MIN_VALUE, until.toEpochMilli());
        if (!ended.isEmpty()) {
            decide(event, Run.batches(ended, tracking, settled), UnaryOperator.identity());
            return true;
        }
        if (!store.updates().isEmpty(event.id())) {
            return false;
        }
        // The first report takes the place of the batch that has just ended, which leaves the open one for what
        // follows.
        List<Match> first = store.matches().between(event.id(), true, Long.MIN_VALUE, Long.MAX_VALUE);
        decide(event, new TreeMap<>(Map.of(openStart, first)), decided -> stamped(decided, now));
        return true;
    }

    private void decide(StoredEvent event, NavigableMap<Instant, List<Match>> batches, UnaryOperator<Decided> stamp) {
        Run run = new Run(event.following(), store.events().checkpoint(event.id()), store.documents(), analyzer);
        batches.forEach(run::decide);
        Checkpoint checkpoint = run.checkpoint(batches.lastKey());
        store.atomically(() -> {
            if (store.events().isCurrent(event)) {
                store.updates()
                        .append(event.id(), run.decided().stream().map(stamp).toList());
                store.events().save(event.id(), checkpoint);
                batches.values().forEach(batch -> store.matches().settle(event.id(), batch));
            }
        });
    }

    private static Decided stamped(Decided decided, Instant now) {
        Update update = decided.update();
        return new Decided(
                new Update(
                        now.truncatedTo(ChronoUnit.SECONDS),
                        update.document(),
                        update.sentence(),
                        update.salience(),
                        update.published(),
                        update.url(),
                        update.source()),
                decided.document(),
                decided.reason());
    }
}
