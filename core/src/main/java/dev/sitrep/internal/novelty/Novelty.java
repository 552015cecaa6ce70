package dev.sitrep.internal.novelty;

import dev.sitrep.Update;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.batch.Reason.Check;
import dev.sitrep.internal.batch.Told;
import dev.sitrep.internal.names.Name;
import dev.sitrep.internal.novelty.Claims.Quantity;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import dev.sitrep.internal.text.Lexicon;
import dev.sitrep.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells a repeat from news. The cosine finds the earlier updates that a sentence resembles, but it puts "12 killed"
 * nearer to "40 killed" than to its own paraphrase. So a sentence that resembles one is still news if it changes a
 * figure, reverses a negation, brings a name that no update has had, or says that the thing has happened again. One instance serves one event.
 */
public final class Novelty {
    /** At this cosine a sentence repeats an update, unless it brings news. */
    private static final double ALIKE = 0.7;

    /** At this cosine two sentences are about one thing, so their figures and negations can be compared. */
    private static final double RELATED = 0.5;

    /** A sentence also repeats a related update that has this share of its terms. */
    private static final double CONTAINED = 0.8;

    /** A toll must grow by this factor to be a correction that the reader is owed, and not just one more count. */
    private static final double MARKED_RISE = 1.25;

    /** The claims of each update, which are needed again and again. */
    private final Map<Told, Claims> toldClaims = Collections.synchronizedMap(new IdentityHashMap<>());

    private final Lexicon lexicon;

    public Novelty(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** How a sentence stands to the updates. */
    public enum Standing {
        /** It is like none of them. */
        NEW,
        REPEAT,
        /** It is like one, with another figure or name. */
        REVISION,
        /** It overtakes one: a markedly higher toll, or a reversed negation. */
        CORRECTION
    }

    /**
     * The judgment of a sentence.
     *
     * @param earlier the update that is most like it
     * @param news in words, what sets it apart from that update, or why nothing does
     */
    public record Finding(Standing standing, @Nullable Update earlier, Check check, List<String> news) {}

    /** Starts comparing a sentence with the updates, before any of its own batch is told. Thread-safe. */
    public Comparison compare(AnalyzedSentence sentence, List<Told> told) {
        Comparison comparison = new Comparison(sentence, told.size());
        comparison.against(told);
        return comparison;
    }

    /** The term on which a sentence takes back an earlier one that is like it. Only if there is one are they encoded. */
    public Optional<String> reversal(AnalyzedSentence later, AnalyzedSentence earlier) {
        return Reversals.between(new Claims(later, lexicon), new Claims(earlier, lexicon))
                .filter(term ->
                        Vectors.dot(later.vector(VectorKind.MINILM), earlier.vector(VectorKind.MINILM)) >= ALIKE);
    }

    private Claims claimsOf(Told told) {
        return toldClaims.computeIfAbsent(told, key -> new Claims(key.sentence(), lexicon));
    }

    /** One sentence against a list of updates that only grows, so that each pair is measured once. */
    public final class Comparison {
        private final Claims claims;
        private final List<Related> related = new ArrayList<>();
        private final int toldBeforeBatch;
        private int compared;
        private float nearest;
        private @Nullable Update nearestUpdate;
        private double resemblance;
        private boolean changesFigure;
        private @Nullable Finding finding;

        private record Related(Claims claims, float cosine, boolean sameBatch) {}

        private Comparison(AnalyzedSentence sentence, int toldBeforeBatch) {
            this.toldBeforeBatch = toldBeforeBatch;
            claims = new Claims(sentence, lexicon);
        }

        /** The cosine with the nearest update, or 0. */
        public float nearest() {
            return nearest;
        }

        /** A sum over all updates, to which one that is identical adds about 1.5 and one that is unrelated nothing. */
        public double resemblance() {
            return resemblance;
        }

        /** As of the last call of {@link #against}. */
        public boolean changesFigure() {
            return changesFigure;
        }

        public Finding against(List<Told> told) {
            float[] vector = claims.sentence.vector(VectorKind.MINILM);
            for (; compared < told.size(); compared++) {
                Told earlier = told.get(compared);
                float cosine = Vectors.dot(vector, earlier.sentence().vector(VectorKind.MINILM));
                resemblance += cosine > 0.4 ? 4 * (cosine - 0.4) * (cosine - 0.4) : 0;
                if (cosine > nearest) {
                    nearest = cosine;
                    nearestUpdate = earlier.update();
                }
                if (cosine >= RELATED) {
                    related.add(new Related(claimsOf(earlier), cosine, compared >= toldBeforeBatch));
                }
                // What has been found to repeat stays a repeat.
                finding = finding != null && finding.standing() == Standing.REPEAT ? finding : null;
            }
            if (finding == null) {
                finding = judge(told);
            }
            return finding;
        }

        private Finding judge(List<Told> told) {
            List<Quantity> changed = changedFigures();
            changesFigure = !changed.isEmpty();
            List<String> news = new ArrayList<>(
                    changed.stream().map(figure -> "new figure: " + figure).toList());
            Optional<String> reversed = reversedTerm();
            reversed.ifPresent(term -> news.add("reverses what was said of \"" + term + "\""));
            if (reversed.isPresent() || changed.stream().anyMatch(this::isMarkedRise)) {
                return finding(Standing.CORRECTION, news);
            }
            Optional<String> sameness = sameness();
            if (sameness.isEmpty()) {
                return finding(Standing.NEW, news);
            }
            claims.subjects().stream()
                    .filter(name -> !wasTold(name, told))
                    .forEach(name -> news.add("new name: " + name.text()));
            if (happensAgain()) {
                news.add("says that it has happened again");
            }
            return news.isEmpty()
                    ? finding(Standing.REPEAT, List.of(sameness.get()))
                    : finding(Standing.REVISION, news);
        }

        private Finding finding(Standing standing, List<String> news) {
            return new Finding(standing, nearestUpdate, new Check("similarity", nearest, ALIKE), List.copyOf(news));
        }

        private Optional<String> sameness() {
            if (nearest >= ALIKE) {
                return Optional.of("no new figure, negation or name");
            }
            Set<String> terms = claims.terms.get();
            List<Quantity> tolls = claims.quantities.get().stream()
                    .filter(Quantity::casualties)
                    .toList();
            for (Related earlier : related) {
                long shared = terms.stream()
                        .filter(earlier.claims().terms.get()::contains)
                        .count();
                if (shared >= CONTAINED * terms.size()) {
                    return Optional.of("nearly all its words were told");
                }
                if (!tolls.isEmpty()
                        && tolls.stream()
                                .allMatch(toll -> earlier.claims().quantities.get().stream()
                                        .anyMatch(toll::isSameAs))) {
                    return Optional.of("its toll was told");
                }
            }
            return Optional.empty();
        }

        /** Whether it tells of a recurrence that none of the updates like it did. */
        private boolean happensAgain() {
            return nearest >= ALIKE
                    && related.stream()
                            .filter(earlier -> earlier.cosine() >= ALIKE)
                            .allMatch(earlier -> claims.tellsOfAnother(earlier.claims()));
        }

        private List<Quantity> relatedFigures() {
            return related.stream()
                    .flatMap(earlier -> earlier.claims().quantities.get().stream())
                    .toList();
        }

        /** Casualty counts that no related update gave, and other figures that one gave with another value. */
        private List<Quantity> changedFigures() {
            if (related.isEmpty() || claims.quantities.get().isEmpty()) {
                return List.of();
            }
            List<Quantity> before = relatedFigures();
            return claims.quantities.get().stream()
                    .filter(figure -> before.stream().noneMatch(figure::isSameAs) && !isStale(figure, before))
                    .filter(figure -> figure.casualties()
                            || before.stream().anyMatch(other -> other.of().equals(figure.of())))
                    .toList();
        }

        /**
         * Once a toll has been seen to move, a lower count is nearly always an outlet lagging behind. So is one that comes
         * in the same batch as a higher. A sentence that says that it revises is believed.
         */
        private boolean isStale(Quantity figure, List<Quantity> before) {
            if (claims.revisesDownward()) {
                return false;
            }
            Predicate<Quantity> higher = other -> figure.isTollOfSameKind(other) && other.value() > figure.value();
            boolean moved =
                    before.stream().filter(figure::isTollOfSameKind).distinct().count() > 1;
            return related.stream()
                    .anyMatch(earlier -> (moved || earlier.sameBatch())
                            && earlier.claims().quantities.get().stream().anyMatch(higher));
        }

        private boolean isMarkedRise(Quantity figure) {
            OptionalDouble highest = relatedFigures().stream()
                    .filter(figure::isTollOfSameKind)
                    .mapToDouble(Quantity::value)
                    .max();
            return highest.isPresent() && figure.value() >= MARKED_RISE * highest.getAsDouble();
        }

        /** The term on which this sentence takes back the latest update that is like it. */
        private Optional<String> reversedTerm() {
            for (int i = related.size() - 1; i >= 0; i--) {
                if (related.get(i).cosine() >= ALIKE) {
                    return Reversals.between(claims, related.get(i).claims());
                }
            }
            return Optional.empty();
        }

        /** A person counts as told by their surname, and another name by all its words. */
        private boolean wasTold(Name name, List<Told> told) {
            List<String> words = Tokenizer.words(name.text());
            List<String> wanted = name.kind() == Name.Kind.PERSON && !words.isEmpty()
                    ? words.subList(words.size() - 1, words.size())
                    : words;
            return told.stream().anyMatch(earlier -> earlier.sentence().words().containsAll(wanted));
        }
    }
}
