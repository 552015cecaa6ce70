package dev.sitrep.internal.lab.rouge;

import dev.sitrep.internal.lab.rouge.Counter.Overlap;
import dev.sitrep.internal.model.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Scores summaries against one topic's references as ROUGE-1.5.5 does with {@code -n 2 -2 4 -u -f A -p 0.5} (Lin 2004).
 * A line of text is a sentence. Thread-safe.
 *
 * <p>To score many samples drawn from the same sentences, {@link #prepare} each sentence once.
 */
public final class Rouge {
    /** ROUGE-1.5.5 counts a line's indentation as a word towards the limit. */
    private static final Pattern WORD = Pattern.compile("^(?=\\s++\\S)|\\S+");

    private final RougeOptions options;
    private final Map<String, Integer> vocabulary = new HashMap<>();
    private final Map<RougeMeasure, Lazy<List<Counter>>> counters = new EnumMap<>(RougeMeasure.class);

    /** A tokenised sentence, good only for the scorer that made it. */
    public static final class Line {
        private final int[] tokens;
        private final int[] tokensBeforeWord;

        private Line(int[] tokens, int[] tokensBeforeWord) {
            this.tokens = tokens;
            this.tokensBeforeWord = tokensBeforeWord;
        }

        /** Its length as a word limit counts it: what white space separates. */
        public int words() {
            return tokensBeforeWord.length;
        }
    }

    public Rouge(List<String> references, RougeOptions options) {
        if (references.isEmpty()) {
            throw new IllegalArgumentException("ROUGE needs at least one reference");
        }
        this.options = options;
        List<List<int[]>> texts = new ArrayList<>();
        for (String reference : references) {
            texts.add(truncated(reference
                    .lines()
                    .map(line -> tokenise(line, token -> vocabulary.computeIfAbsent(token, key -> vocabulary.size())))
                    .toList()));
        }
        for (RougeMeasure measure : RougeMeasure.values()) {
            counters.put(
                    measure,
                    new Lazy<>(() ->
                            texts.stream().map(text -> counter(measure, text)).toList()));
        }
    }

    /** Whether most of the text's letters are ones that ROUGE-1.5.5 ignores, so that its score means little. */
    public static boolean needsUnicode(String text) {
        long letters = text.codePoints().filter(Character::isLetter).count();
        return 2
                        * text.codePoints()
                                .filter(c -> c > 'z' && Character.isLetter(c))
                                .count()
                > letters;
    }

    public Line prepare(String sentence) {
        return tokenise(sentence, token -> vocabulary.getOrDefault(token, Counter.UNKNOWN));
    }

    public RougeScore score(String summary, RougeMeasure measure) {
        return score(summary.lines().map(this::prepare).toList(), measure);
    }

    public RougeScore score(List<Line> summary, RougeMeasure measure) {
        List<int[]> text = truncated(summary);
        List<Overlap> overlaps = Objects.requireNonNull(counters.get(measure)).get().stream()
                .map(counter -> counter.overlap(text))
                .toList();
        if (!options.jackknife() || overlaps.size() == 1) {
            return pooled(overlaps);
        }
        List<RougeScore> scores = new ArrayList<>();
        for (int left = 0; left < overlaps.size(); left++) {
            List<Overlap> others = new ArrayList<>(overlaps);
            others.remove(left);
            scores.add(pooled(others));
        }
        return RougeScore.mean(scores);
    }

    private static Counter counter(RougeMeasure measure, List<int[]> reference) {
        return measure == RougeMeasure.ROUGE_L
                ? new SubsequenceCounter(reference)
                : new GramCounter(measure, reference);
    }

    private static RougeScore pooled(List<Overlap> overlaps) {
        return RougeScore.of(
                overlaps.stream().mapToInt(Overlap::hits).sum(),
                overlaps.stream().mapToInt(Overlap::inReference).sum(),
                overlaps.stream().mapToInt(Overlap::inSummary).sum());
    }

    private Line tokenise(String sentence, ToIntFunction<String> numbering) {
        List<String> tokens = new ArrayList<>();
        IntStream.Builder tokensBeforeWord = IntStream.builder();
        for (Matcher word = WORD.matcher(sentence); word.find(); ) {
            tokensBeforeWord.add(tokens.size());
            tokens.addAll(RougeTokenizer.tokens(word.group(), options));
        }
        return new Line(
                tokens.stream().mapToInt(numbering).toArray(),
                tokensBeforeWord.build().toArray());
    }

    private List<int[]> truncated(List<Line> lines) {
        int room = options.wordLimit() == 0 ? Integer.MAX_VALUE : options.wordLimit();
        List<int[]> text = new ArrayList<>();
        for (Line line : lines) {
            if (line.words() > room) {
                text.add(Arrays.copyOf(line.tokens, line.tokensBeforeWord[room]));
                break;
            }
            text.add(line.tokens);
            room -= line.words();
        }
        return text;
    }
}
