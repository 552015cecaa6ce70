package dev.sitrep.internal.origin;

import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.geo.Place;
import dev.sitrep.internal.names.Name;
import dev.sitrep.internal.text.StopWords;
import dev.sitrep.internal.text.Tokenizer;
import dev.sitrep.internal.text.WordSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A sentence in its document, with the checks that a cosine cannot make: on figures, negation and places. */
record Statement(AnalyzedDocument document, AnalyzedSentence sentence) {
    private static final Set<String> CASUALTIES = WordSet.of("dead injured missing homeless arrest");
    private static final Set<String> NEGATIONS =
            WordSet.of("not no never neither nor none nobody cannot without unable");
    private static final Set<String> NOT_DENYING = WordSet.of("only fewer less more");
    private static final Set<String> FILLERS = WordSet.of("longer one immediate immediately able");

    /** A number and what it counts: a kind of casualty nearby, or else the next term. */
    private record Count(String number, String of) {}

    /** Whether the other gives this one's tolls, or else one of its numbers, and has no other value for any. */
    boolean hasFiguresIn(Statement other) {
        List<Count> mine = counts();
        List<Count> theirs = other.counts();
        Set<String> myNumbers = mine.stream().map(Count::number).collect(Collectors.toSet());
        Set<String> theirNumbers = theirs.stream().map(Count::number).collect(Collectors.toSet());
        for (Count count : mine) {
            if (CASUALTIES.contains(count.of())
                    ? !theirs.contains(count)
                    : !theirNumbers.contains(count.number()) && !myNumbers.containsAll(theirNumbers)) {
                return false;
            }
        }
        return mine.isEmpty() || !Collections.disjoint(myNumbers, theirNumbers);
    }

    private List<Count> counts() {
        List<String> terms = Terms.of(sentence);
        List<Count> counts = new ArrayList<>();
        for (int i = 0; i < terms.size(); i++) {
            if (Terms.isNumber(terms.get(i))) {
                int at = i;
                counts.add(new Count(
                        terms.get(i),
                        IntStream.of(1, -1, 2, -2, -3)
                                .map(offset -> at + offset)
                                .filter(near -> near >= 0 && near < terms.size())
                                .mapToObj(terms::get)
                                .filter(CASUALTIES::contains)
                                .findFirst()
                                .orElse("")));
            }
        }
        return counts;
    }

    /** Whether one denies what the other affirms. */
    boolean reverses(Statement other) {
        Set<String> mine = denied();
        Set<String> theirs = other.denied();
        return mine.isEmpty() != theirs.isEmpty()
                ? !mine.isEmpty() || !Collections.disjoint(theirs, Terms.of(sentence))
                : !mine.isEmpty() && Collections.disjoint(mine, theirs);
    }

    /** The first term after each negation: "reopen" in "has not yet reopened". */
    private Set<String> denied() {
        List<String> words = sentence.words();
        Set<String> denied = new HashSet<>();
        boolean negated = false;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            String next = i + 1 < words.size() ? words.get(i + 1) : "";
            if (NEGATIONS.contains(word) || word.endsWith("n't") || (word.equals("yet") && next.equals("to"))) {
                negated = !NOT_DENYING.contains(next);
            } else if (negated && !StopWords.contains(word) && !FILLERS.contains(word)) {
                denied.add(Terms.term(sentence.lemmas().get(i)));
                negated = false;
            }
        }
        return denied;
    }

    /** Whether each names a place that the other does not, and neither place lies in the other. */
    boolean isElsewhereThan(Statement other) {
        List<String> mine = placesNotIn(other);
        List<String> theirs = mine.isEmpty() ? List.of() : other.placesNotIn(this);
        if (theirs.isEmpty()) {
            return false;
        }
        List<Place> there = other.resolve(theirs);
        return resolve(mine).stream()
                .noneMatch(here -> there.stream().anyMatch(place -> place.contains(here) || here.contains(place)));
    }

    private List<String> placesNotIn(Statement other) {
        return sentence.names().stream()
                .filter(name -> name.kind() == Name.Kind.PLACE)
                .map(Name::text)
                .filter(name -> !other.sentence.words().containsAll(Tokenizer.words(name)))
                .toList();
    }

    private List<Place> resolve(List<String> names) {
        return document.places(sentence).stream()
                .filter(place -> names.contains(place.text()))
                .toList();
    }
}
