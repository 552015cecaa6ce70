package dev.sitrep.internal.lab.trec;

import dev.sitrep.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits events for cross-validation, so that each is held out exactly once. */
public final class Folds {
    public static final int COUNT = 5;

    /** Three waves of bombings in Iraq, reported in much the same words. */
    private static final List<String> INSEPARABLE = List.of("TS15.35", "TS15.36", "TS15.40");

    private Folds() {}

    /** The events that are held out, and the rest. Both keep the order in which they were given. */
    public record Fold(List<JudgedEvent> test, List<JudgedEvent> training) {
        public static Fold holdingOut(Collection<JudgedEvent> test, List<JudgedEvent> all) {
            return new Fold(
                    all.stream().filter(test::contains).toList(),
                    all.stream().filter(event -> !test.contains(event)).toList());
        }
    }

    /** Deals the events into five folds of nearly equal size, or fewer if there are too few events. */
    public static List<Fold> of(List<JudgedEvent> events, long seed) {
        List<List<JudgedEvent>> groups = new ArrayList<>(events.stream()
                .collect(Collectors.groupingBy(Folds::group, TreeMap::new, Collectors.toList()))
                .values());
        if (groups.size() < 2) {
            throw new InputException("cross-validation needs at least two unrelated events, but has " + events);
        }
        Collections.shuffle(groups, new Random(seed));
        groups.sort(Comparator.comparingInt(group -> -group.size()));
        List<List<JudgedEvent>> folds = Stream.<List<JudgedEvent>>generate(ArrayList::new)
                .limit(Math.min(COUNT, groups.size()))
                .toList();
        for (List<JudgedEvent> group : groups) {
            Collections.min(folds, Comparator.comparingInt(List::size)).addAll(group);
        }
        return folds.stream().map(test -> Fold.holdingOut(test, events)).toList();
    }

    /** Tests on one event, and trains on all others but those that must be held out with it. */
    public static Fold leavingOut(JudgedEvent event, List<JudgedEvent> events) {
        return new Fold(
                List.of(event),
                events.stream()
                        .filter(other -> !group(other).equals(group(event)))
                        .toList());
    }

    /** A name shared by events that must be held out together. */
    private static String group(JudgedEvent event) {
        return INSEPARABLE.contains(event.id()) ? INSEPARABLE.get(0) : event.id();
    }
}
