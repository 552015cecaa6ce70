package dev.sitrep.internal.lab.paper;

import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.lab.rouge.RougeMeasure;
import dev.sitrep.internal.lab.rouge.RougeScore;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.lab.trec.RunLine;
import dev.sitrep.internal.model.Lazy;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one system said about one event, with the measures of section 5 of Kedzie et al. 2015. Not thread-safe. */
final class EventSummary {
    static final int SAMPLES = 1000;

    /** Lets a sentence match its own copy at a threshold of 1, despite rounding. */
    private static final double ROUNDING = 1e-5;

    private final JudgedEvent event;
    private final List<Instant> times = new ArrayList<>();
    private final List<AnalyzedSentence> updates = new ArrayList<>();
    private final SampledRouge rouge;
    private final Map<Prefix, RougeScore> scores = new HashMap<>();
    private final Lazy<double[]> nearestUpdate;

    private record Prefix(int updates, RougeMeasure measure) {}

    /** An update outside the pool has no known text, and is left out. */
    EventSummary(JudgedEvent event, List<RunLine> run, Analyzer analyzer, VectorKind vectors, long seed) {
        this.event = event;
        for (RunLine line :
                run.stream().sorted(Comparator.comparing(RunLine::time)).toList()) {
            event.text(line.document(), line.sentence()).ifPresent(text -> {
                times.add(line.time());
                updates.add(analyzer.sentence(text));
            });
        }
        rouge = SampledRouge.ofNuggets(event, seed);
        nearestUpdate = new Lazy<>(() -> event.nuggets().stream()
                .map(nugget -> analyzer.sentence(nugget.text()).vector(vectors))
                .mapToDouble(nugget -> updates.stream()
                        .mapToDouble(update -> Vectors.dot(nugget, update.vector(vectors)))
                        .max()
                        .orElse(0))
                .toArray());
    }

    int updates() {
        return updates.size();
    }

    RougeScore rouge(RougeMeasure measure) {
        return rouge(new Prefix(updates.size(), measure));
    }

    /** Of the updates made within {@code elapsed} of the event's start, against all its nuggets (section 5.2). */
    RougeScore rouge(RougeMeasure measure, Duration elapsed) {
        Instant end = event.start().plus(elapsed);
        return rouge(new Prefix(
                (int) times.stream().filter(time -> !time.isAfter(end)).count(), measure));
    }

    /** Matched nuggets for each update, where a cosine of {@code threshold} is a match (section 5.3). */
    double expectedGain(double threshold) {
        return matched(threshold) / Math.max(1, updates.size());
    }

    /** The share of the nuggets that are matched. */
    double comprehensiveness(double threshold) {
        return matched(threshold) / event.nuggets().size();
    }

    private double matched(double threshold) {
        return (double) Arrays.stream(nearestUpdate.get())
                .filter(cosine -> cosine >= threshold - ROUNDING)
                .count();
    }

    private RougeScore rouge(Prefix prefix) {
        return scores.computeIfAbsent(
                prefix,
                key -> rouge.score(
                        updates.stream()
                                .limit(prefix.updates())
                                .map(AnalyzedSentence::text)
                                .toList(),
                        prefix.measure(),
                        SAMPLES));
    }
}
