package dev.sitrep.internal.lab.paper;

import dev.sitrep.Update;
import dev.sitrep.internal.batch.Scored;
import dev.sitrep.internal.lab.rouge.RougeMeasure;
import dev.sitrep.internal.lab.salience.PoolStream;
import dev.sitrep.internal.lab.salience.PoolStream.Selection;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.track.Method;
import dev.sitrep.internal.track.PaperMethods;
import dev.sitrep.internal.track.PaperThresholds;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the thresholds with the best mean ROUGE-2 F1 on development events (Kedzie et al. 2015, section 5.1), by a grid
 * search that clusters once and sweeps the last stage. Of equal scores the first on the grid wins.
 */
final class ThresholdTuner {
    private static final int SAMPLES = 50;
    private static final double[] SIMILARITIES = {0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3};
    private static final double[] LINK_DISTANCES = {0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9};

    /** The scale of salience depends on the vectors, so its grid is of quantiles among the exemplars. */
    private static final double[] SALIENCE_QUANTILES = {0, 0.25, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.925, 0.95, 0.975};

    private final long seed;
    private final Map<JudgedEvent, SampledRouge> scorers = new HashMap<>();

    /** A development event's exemplars, for a distance at which single linkage is cut. */
    interface Exemplars {
        List<Selection> of(JudgedEvent event, double linkDistance);
    }

    ThresholdTuner(long seed) {
        this.seed = seed;
    }

    PaperThresholds tune(Method method, VectorKind vectors, List<JudgedEvent> development, Exemplars exemplars) {
        Map<PaperThresholds, Double> scores = new LinkedHashMap<>();
        for (double linkDistance : method == Method.HAC ? LINK_DISTANCES : new double[1]) {
            Map<JudgedEvent, List<Selection>> selections = new LinkedHashMap<>();
            development.forEach(event -> selections.put(event, exemplars.of(event, linkDistance)));
            for (double salience : saliences(method, selections.values())) {
                for (double similarity : SIMILARITIES) {
                    PaperThresholds thresholds = new PaperThresholds(salience, similarity, linkDistance);
                    selections.forEach((event, selected) -> scores.merge(
                            thresholds, f1(event, PoolStream.decide(selected, thresholds.rule(vectors))), Double::sum));
                }
            }
        }
        return Collections.max(scores.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static double[] saliences(Method method, Collection<List<Selection>> events) {
        if (!PaperMethods.predictsSalience(method)) {
            return new double[] {Double.NEGATIVE_INFINITY};
        }
        double[] sorted = events.stream()
                .flatMap(List::stream)
                .flatMap(selection -> selection.exemplars().stream())
                .mapToDouble(Scored::salience)
                .sorted()
                .toArray();
        return Arrays.stream(SALIENCE_QUANTILES)
                .map(quantile -> sorted[(int) (quantile * sorted.length)])
                .distinct()
                .toArray();
    }

    private double f1(JudgedEvent event, List<Update> updates) {
        return scorers.computeIfAbsent(event, key -> SampledRouge.ofNuggets(event, seed))
                .score(updates.stream().map(Update::text).toList(), RougeMeasure.ROUGE_2, SAMPLES)
                .f1();
    }
}
