package dev.sitrep.internal.novelty;

import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.model.Lazy;
import dev.sitrep.internal.names.Name;
import dev.sitrep.internal.text.StopWords;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.WordSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parts of a sentence that a cosine cannot see: its figures, its negations and its names. Each is read on first use. */
final class Claims {
    private static final Set<String> NEGATIONS = WordSet.of("not no never neither nor none cannot without unable");

    /** A number beside one of these tells when, not how many. */
    private static final Set<String> CALENDAR = WordSet.of("""
            january february march april may june july august september october november december jan feb mar apr jun jul
            aug sep sept oct nov dec am pm gmt utc local hour o'clock
            """);

    private static final Set<String> LOWERING =
            WordSet.of("lowered lowers lowering revised revises revising corrected reduced downward downwards down");

    private static final Set<String> SAYING = WordSet.of("say tell report accord add confirm state announce write");

    /** How many words from a verb of saying its speaker's name may stand. */
    private static final int SPEAKER_DISTANCE = 3;

    final AnalyzedSentence sentence;
    final Lazy<Set<String>> terms;
    final Lazy<List<Quantity>> quantities;
    final Lazy<Set<String>> denied;

    /**
     * A number and what it counts.
     *
     * @param of a kind of casualty, or else the lemma that follows the number
     */
    record Quantity(double value, String of, boolean casualties) {
        @Override
        public String toString() {
            return new java.math.BigDecimal(Double.toString(value))
                            .stripTrailingZeros()
                            .toPlainString() + " " + of;
        }
    }

    Claims(AnalyzedSentence sentence) {
        this.sentence = sentence;
        terms = new Lazy<>(() -> IntStream.range(0, sentence.words().size())
                .filter(i -> !StopWords.contains(sentence.words().get(i)))
                .mapToObj(sentence.lemmas()::get)
                .collect(Collectors.toUnmodifiableSet()));
        quantities = new Lazy<>(this::readQuantities);
        denied = new Lazy<>(this::readDenied);
    }

    private List<Quantity> readQuantities() {
        List<Quantity> found = new ArrayList<>();
        List<String> w = sentence.lemmas();
        for (int i = 0; i + 1 < w.size(); i++) {
            if (w.get(i).matches("\\d[\\d,]*(\\.\\d+)?")
                    && !CALENDAR.contains(w.get(i + 1))
                    && !(i > 0 && CALENDAR.contains(w.get(i - 1)))) {
                boolean dead = w.subList(Math.max(0, i - 4), Math.min(w.size(), i + 4)).stream()
                        .anyMatch(Set.of("kill", "dead", "die", "toll")::contains);
                found.add(new Quantity(
                        Double.parseDouble(w.get(i).replace(",", "")), dead ? "dead" : w.get(i + 1), dead));
            }
        }
        return found;
    }

    /** The first term after each negation: "reopen" in "has not yet reopened". */
    private Set<String> readDenied() {
        List<String> words = sentence.words();
        Set<String> terms = new TreeSet<>();
        boolean negated = false;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            String next = i + 1 < words.size() ? words.get(i + 1) : "";
            if (NEGATIONS.contains(word) || word.endsWith("n't") || (word.equals("yet") && next.equals("to"))) {
                negated = !Set.of("only", "fewer", "less", "more").contains(next);
            } else if (negated
                    && !StopWords.contains(word)
                    && !Set.of("longer", "one", "immediate", "immediately").contains(word)) {
                terms.add(sentence.lemmas().get(i));
                negated = false;
            }
        }
        return terms;
    }

    boolean revisesDownward() {
        return sentence.words().stream().anyMatch(LOWERING::contains);
    }

    /** Its names, less those of speakers: that someone else now says a thing does not make it news. */
    List<Name> subjects() {
        return sentence.names().stream()
                .filter(name -> name.kind() == Name.Kind.PLACE || !isSpeaker(name))
                .toList();
    }

    private boolean isSpeaker(Name name) {
        int first = wordsBefore(name.firstToken());
        int end = wordsBefore(name.endToken());
        List<String> lemmas = sentence.lemmas();
        return lemmas
                .subList(Math.max(0, first - SPEAKER_DISTANCE), Math.min(lemmas.size(), end + SPEAKER_DISTANCE))
                .stream()
                .anyMatch(SAYING::contains);
    }

    private int wordsBefore(int token) {
        return (int) sentence.tokens().subList(0, token).stream()
                .filter(Token::isWord)
                .count();
    }
}
