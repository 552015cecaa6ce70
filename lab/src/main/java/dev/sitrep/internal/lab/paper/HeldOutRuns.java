package dev.sitrep.internal.lab.paper;

import dev.sitrep.InputException;
import dev.sitrep.Update;
import dev.sitrep.internal.lab.salience.EventProcesses;
import dev.sitrep.internal.lab.salience.PoolStream;
import dev.sitrep.internal.lab.salience.Variant;
import dev.sitrep.internal.lab.trec.Folds;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.track.Method;
import dev.sitrep.internal.track.PaperMethods;
import dev.sitrep.internal.track.PaperThresholds;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs the paper's methods on held-out events, with nothing of those events in any Gaussian process, language model or
 * threshold. Work that does not depend on what is held out is done once. Not thread-safe.
 */
public final class HeldOutRuns {
    private static final List<String> DEVELOPMENT = List.of("TS13.1", "TS14.13", "TS14.22");

    private final EventProcesses processes;
    private final ThresholdTuner tuner;
    private final Map<Tuning, PaperThresholds> tuned = new HashMap<>();

    /** All that a method's thresholds depend on. */
    private record Tuning(Method method, Variant variant, List<JudgedEvent> events) {}

    public HeldOutRuns(EventProcesses processes, long seed) {
        this.processes = processes;
        tuner = new ThresholdTuner(seed);
    }

    /** The method's updates for every test event of the folds. */
    public Map<JudgedEvent, List<Update>> run(Method method, Variant variant, List<Folds.Fold> folds) {
        Map<JudgedEvent, List<Update>> updates = new LinkedHashMap<>();
        for (Folds.Fold fold : folds) {
            PaperThresholds thresholds = thresholds(method, variant, fold.training());
            for (JudgedEvent event : fold.test()) {
                var exemplars = exemplars(method, variant, event, fold.training(), thresholds.linkDistance());
                updates.put(event, PoolStream.decide(exemplars, thresholds.rule(variant.vectors())));
            }
        }
        return updates;
    }

    /** Tuned on the development events among {@code training}, each with its salience predicted by the other events. */
    PaperThresholds thresholds(Method method, Variant variant, List<JudgedEvent> training) {
        if (training.size() < 2) {
            throw new InputException("tuning thresholds needs at least two training events, but has only " + training);
        }
        List<JudgedEvent> development = development(training);
        return tuned.computeIfAbsent(
                new Tuning(method, variant, PaperMethods.predictsSalience(method) ? training : development),
                key -> tuner.tune(
                        method,
                        variant.vectors(),
                        development,
                        (event, linkDistance) -> exemplars(method, variant, event, training, linkDistance)));
    }

    /** Those of TS13.1, TS14.13 and TS14.22 that are among {@code events}; if none is, the first three. */
    static List<JudgedEvent> development(List<JudgedEvent> events) {
        List<JudgedEvent> named = events.stream()
                .filter(event -> DEVELOPMENT.contains(event.id()))
                .toList();
        return named.isEmpty() ? events.stream().limit(DEVELOPMENT.size()).toList() : named;
    }

    private List<PoolStream.Selection> exemplars(
            Method method, Variant variant, JudgedEvent event, List<JudgedEvent> training, double linkDistance) {
        PoolStream stream = processes.stream(event);
        double[] salience = PaperMethods.predictsSalience(method)
                ? processes.salience(event, training, variant)
                : new double[stream.candidates().size()];
        return stream.select(salience, PaperMethods.selector(method, variant.vectors(), linkDistance));
    }
}
