package dev.sitrep.internal.lab.ranker;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.batch.Candidate;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.lab.trec.Nugget;
import dev.sitrep.internal.news.Prior;
import dev.sitrep.internal.news.Wording;
import dev.sitrep.internal.semantic.VectorKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Fits the {@link Prior}'s two ridge regressions to the weight of the nuggets that each sentence matches. */
final class PriorTrainer {
    /** Targets are scaled to this mean in every event, since some assessors matched far more freely than others. */
    private static final double MEAN_TARGET = 0.4;

    /** A word is learned only if this share of the events use it, so that no event's own names are. */
    private static final double LEAST_SPREAD = 0.3;

    private static final int LEAST_SENTENCES = 25;
    private static final double WORD_PENALTY = 300;
    private static final double MEANING_PENALTY = 80;
    private static final double SHAPE_PENALTY = 30;
    private static final double CONSTANT_PENALTY = 3;

    private final Analyzer analyzer;
    private final Map<JudgedEvent, Examples> known = new ConcurrentHashMap<>();

    private record Example(Wording wording, double target) {}

    /** One event's part, which does not depend on the others. */
    private record Examples(List<Example> sentences, Map<String, Integer> uses, Ridge meaning) {}

    PriorTrainer(Analyzer analyzer) {
        this.analyzer = analyzer;
    }

    Prior fit(List<Pool> pools) {
        List<Examples> events = pools.stream()
                .map(pool -> known.computeIfAbsent(pool.judged(), key -> examples(pool)))
                .toList();
        SortedMap<String, Integer> uses = new TreeMap<>();
        Map<String, Integer> eventsUsing = new HashMap<>();
        for (Examples event : events) {
            event.uses().forEach((kind, count) -> {
                uses.merge(kind, count, Integer::sum);
                eventsUsing.merge(kind, 1, Integer::sum);
            });
        }
        ToDoubleFunction<String> spreadOf = kind -> eventsUsing.getOrDefault(kind, 0) / (double) events.size();
        uses.entrySet()
                .removeIf(
                        use -> use.getValue() < LEAST_SENTENCES || spreadOf.applyAsDouble(use.getKey()) < LEAST_SPREAD);
        List<String> vocabulary = List.copyOf(uses.keySet());
        float[] spread = new float[vocabulary.size()];
        for (int i = 0; i < spread.length; i++) {
            spread[i] = (float) spreadOf.applyAsDouble(vocabulary.get(i));
        }
        int dimensions = dimensions();
        Ridge meaning = new Ridge(dimensions + Wording.SHAPES + 1);
        events.forEach(event -> meaning.add(event.meaning()));
        return new Prior(
                vocabulary, spread, byWords(events, vocabulary), meaning.solve(penalties(dimensions, MEANING_PENALTY)));
    }

    private static float[] byWords(List<Examples> events, List<String> vocabulary) {
        int words = vocabulary.size();
        Ridge ridge = new Ridge(words + Wording.SHAPES + 1);
        for (Examples event : events) {
            for (Example example : event.sentences()) {
                int[] present = example.wording().terms().stream()
                        .mapToInt(term -> Collections.binarySearch(vocabulary, Wording.kindOf(term)))
                        .filter(index -> index >= 0)
                        .toArray();
                int[] indexes = IntStream.concat(
                                Arrays.stream(present), IntStream.rangeClosed(words, words + Wording.SHAPES))
                        .toArray();
                ridge.add(indexes, inputs(present.length, i -> 1, example.wording()), example.target());
            }
        }
        return ridge.solve(penalties(words, WORD_PENALTY));
    }

    private Examples examples(Pool pool) {
        List<Candidate> candidates = pool.candidates();
        List<float[]> vectors = candidates.parallelStream()
                .map(candidate -> candidate.vector(VectorKind.MINILM))
                .toList();
        double[] targets = candidates.stream()
                .mapToDouble(candidate -> Math.sqrt(pool.nuggetsOf(candidate).stream()
                        .mapToDouble(Nugget::weight)
                        .sum()))
                .toArray();
        double mean = Arrays.stream(targets).average().orElse(0);
        List<String> query =
                Wording.terms(analyzer.sentence(pool.judged().event().query()));
        Examples examples =
                new Examples(new ArrayList<>(), new HashMap<>(), new Ridge(dimensions() + Wording.SHAPES + 1));
        for (int i = 0; i < targets.length && mean > 0; i++) {
            Example example = new Example(Wording.of(candidates.get(i), query), targets[i] * MEAN_TARGET / mean);
            float[] vector = vectors.get(i);
            examples.sentences().add(example);
            example.wording().terms().forEach(term -> examples.uses().merge(Wording.kindOf(term), 1, Integer::sum));
            examples.meaning().add(inputs(vector.length, d -> vector[d], example.wording()), example.target());
        }
        return examples;
    }

    private int dimensions() {
        return analyzer.sentence("event").vector(VectorKind.MINILM).length;
    }

    /** The model's own inputs, then the shapes, then the constant. */
    private static double[] inputs(int own, IntToDoubleFunction input, Wording wording) {
        double[] inputs = new double[own + Wording.SHAPES + 1];
        Arrays.setAll(
                inputs,
                i -> i < own ? input.applyAsDouble(i) : i < own + Wording.SHAPES ? wording.shape()[i - own] : 1);
        return inputs;
    }

    private static IntToDoubleFunction penalties(int own, double penalty) {
        return i -> i < own ? penalty : i < own + Wording.SHAPES ? SHAPE_PENALTY : CONSTANT_PENALTY;
    }
}
