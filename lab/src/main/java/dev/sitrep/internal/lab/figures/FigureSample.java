package dev.sitrep.internal.lab.figures;

import dev.sitrep.Document;
import dev.sitrep.InputException;
import dev.sitrep.Sentence;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Draws sentences to label from the TREC events that the rules were not written on. Two in three hold a number and the
 * stem of a word for harm, so that there are figures to find; the third holds a number alone, so that a figure in wording
 * that we never thought of can be missed. Neither test uses the extractor.
 */
public final class FigureSample {
    /** A sentence of a judged event. */
    public record Item(JudgedEvent event, Document document, Sentence sentence) {
        /** Its event, document and index, separated by tabs. */
        public String key() {
            return event.id() + "\t" + document.id() + "\t" + sentence.index();
        }
    }

    private static final int SIZE = 300;
    private static final int MOST_SAMPLES = 20;
    /** Longer ones are whole pages of links. */
    private static final int MOST_WORDS = 70;

    private static final Set<String> DEVELOPMENT = Set.of("1", "2", "3", "4", "5", "6", "8", "9", "10", "15", "18");
    private static final Pattern NUMBER = Pattern.compile(
            "\\d|\\b(no|nobody|none|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|twenty|thirty|forty|fifty|"
                    + "sixty|seventy|eighty|ninety|dozens?|hundreds?|thousands?|millions?)\\b",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern HARM = Pattern.compile(
            "\\b(kill|dead|die|death|toll|fatal|casualt|victim|bodies|lives|injur|wound|hurt|hospital|missing|unaccounted|"
                    + "displac|homeless|evacu|fle[de]|affect|arrest|detain|custody)",
            Pattern.CASE_INSENSITIVE);

    private FigureSample() {}

    /** The sample of a seed from 1 up. It shares no text with those of lower seeds, whose errors may have been studied. */
    public static List<Item> draw(List<JudgedEvent> events, int seed) {
        if (seed < 1 || seed > MOST_SAMPLES) {
            throw new InputException("a sample's seed must be from 1 to " + MOST_SAMPLES + ", not " + seed);
        }
        Set<String> used = new HashSet<>();
        for (int earlier = 1; earlier < seed; earlier++) {
            draw(events, earlier, used).forEach(item -> used.add(item.sentence.text()));
        }
        return draw(events, seed, used);
    }

    /** Takes from each event in turn, so that the large ones do not fill the sample, and no text twice. */
    private static List<Item> draw(List<JudgedEvent> events, int seed, Set<String> used) {
        Random random = new Random(seed);
        List<Deque<Item>> harmful = new ArrayList<>();
        List<Deque<Item>> others = new ArrayList<>();
        Set<String> texts = new HashSet<>(used);
        for (JudgedEvent event : events) {
            if (DEVELOPMENT.contains(event.topic())) {
                continue;
            }
            List<Item> items = new ArrayList<>(items(event)
                    .filter(item -> isEligible(item.sentence.text()) && texts.add(item.sentence.text()))
                    .toList());
            Collections.shuffle(items, random);
            harmful.add(new ArrayDeque<>());
            others.add(new ArrayDeque<>());
            items.forEach(item -> (HARM.matcher(item.sentence.text()).find() ? harmful : others)
                    .get(harmful.size() - 1)
                    .add(item));
        }
        List<Item> sample = new ArrayList<>(inTurn(harmful, 2 * SIZE / 3));
        sample.addAll(inTurn(others, SIZE / 3));
        return sample;
    }

    static Stream<Item> items(JudgedEvent event) {
        return event.documents().stream()
                .flatMap(
                        document -> document.sentences().stream().map(sentence -> new Item(event, document, sentence)));
    }

    private static boolean isEligible(String text) {
        return text.split("\\s+", MOST_WORDS + 1).length <= MOST_WORDS
                && NUMBER.matcher(text).find();
    }

    private static List<Item> inTurn(List<Deque<Item>> queues, int count) {
        List<Item> taken = new ArrayList<>();
        while (taken.size() < count && queues.stream().anyMatch(queue -> !queue.isEmpty())) {
            for (Deque<Item> queue : queues) {
                if (taken.size() < count && !queue.isEmpty()) {
                    taken.add(queue.removeFirst());
                }
            }
        }
        return taken;
    }
}
