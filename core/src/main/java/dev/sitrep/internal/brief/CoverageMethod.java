package dev.sitrep.internal.brief;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The default method: covers as much as it can of what the relevant documents say, each thing once. */
final class CoverageMethod {
    private static final int CANDIDATES = 120;
    /** Shorter sentences seldom inform, and are used only when there is little else. */
    private static final int SHORTEST = 7;
    /** A sentence with less than this share of the highest focus is off topic, and is not used even to fill space. */
    private static final double LEAST_FOCUS = 0.005;

    private static final double REPEAT_COSINE = 0.6;
    private static final double REPEAT_CONTAINMENT = 0.7;

    private final Sources sources;
    private final BriefSettings settings;
    private final TermIndex index;
    private final int[] terms;
    private final double[] focus;
    private final Concepts concepts;

    CoverageMethod(Question question, Sources sources, BriefSettings settings) {
        this.sources = sources;
        this.settings = settings;
        index = new TermIndex(sources.all());
        terms = question.words().stream()
                .mapToInt(index::term)
                .filter(term -> term >= 0)
                .distinct()
                .sorted()
                .toArray();
        focus = Focus.weights(sources, index, terms, settings.tuning());
        concepts = new Concepts(sources, index, focus);
    }

    List<Passage> select() {
        return new CoverageSearch(candidates(), concepts, this::bonus, this::repeat).best(settings.words());
    }

    private List<Passage> candidates() {
        double least = LEAST_FOCUS * Arrays.stream(focus).max().orElse(0);
        List<Extract> usable = sources.usable().stream()
                .filter(extract -> focus[extract.id()] > least && extract.words() <= settings.words())
                .toList();
        boolean scarce = usable.stream()
                        .filter(extract -> extract.words() >= SHORTEST)
                        .mapToInt(Extract::words)
                        .sum()
                < 2 * settings.words();
        double[] density = new double[focus.length];
        usable.forEach(extract -> density[extract.id()] = concepts.value(extract) / Math.pow(extract.words(), 0.8));
        Referents referents = new Referents(sources);
        Set<String> texts = new HashSet<>();
        List<Passage> candidates = usable.stream()
                .filter(extract -> scarce || extract.words() >= SHORTEST)
                .sorted(Comparator.comparingDouble((Extract extract) -> -density[extract.id()])
                        .thenComparingInt(Extract::id))
                .filter(extract -> texts.add(extract.text()))
                .map(referents::passageEndingIn)
                .flatMap(Optional::stream)
                .limit(Math.max(CANDIDATES, settings.words() / 5))
                .toList();
        return candidates.isEmpty()
                ? usable.stream().limit(CANDIDATES).map(Passage::of).toList()
                : candidates;
    }

    private double bonus(Passage passage) {
        double bonus = 0;
        for (Extract extract : passage.extracts()) {
            double value = concepts.value(extract);
            bonus += value == 0 ? focus[extract.id()] : settings.granularity().weigh(value, extract.shown()) - value;
        }
        return bonus;
    }

    private boolean repeat(Passage a, Passage b) {
        for (Extract one : a.extracts()) {
            for (Extract other : b.extracts()) {
                if (one.text().equals(other.text())
                        || index.cosine(one, other) > REPEAT_COSINE
                        || Math.max(index.containment(one, other), index.containment(other, one))
                                > REPEAT_CONTAINMENT) {
                    return true;
                }
            }
        }
        return false;
    }
}
