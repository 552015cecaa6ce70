package dev.sitrep.internal.lab.trec;

import dev.sitrep.Update;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The measures of the TREC 2014 Temporal Summarization track, equal to NIST's official scores. */
public final class TrecScorer {
    private TrecScorer() {}

    public static TrecScore score(JudgedEvent event, List<Update> updates) {
        return scoreRun(event, updates.stream().map(RunLine::of).toList());
    }

    /** Takes the updates in time order, and those of one time in the order given. */
    public static TrecScore scoreRun(JudgedEvent event, List<RunLine> run) {
        if (run.isEmpty()) {
            return new TrecScore(0, 0, 0, 0, 0, 0);
        }
        double nuggetWords = event.nuggets().stream()
                .mapToInt(nugget -> words(nugget.text()))
                .average()
                .orElseThrow();
        Set<String> conveyed = new HashSet<>();
        double gain = 0;
        double latencyGain = 0;
        double verbosity = 0;
        for (RunLine line :
                run.stream().sorted(Comparator.comparing(RunLine::time)).toList()) {
            String text = event.text(line.document(), line.sentence()).orElse("");
            BitSet matchedWords = new BitSet();
            for (Match match : event.matches(line.document(), line.sentence())) {
                Nugget nugget = match.nugget();
                if (conveyed.add(nugget.id())) {
                    gain += nugget.weight();
                    latencyGain += nugget.weight() * nugget.latencyFactor(line.time());
                    markWords(text, match, matchedWords);
                }
            }
            verbosity += 1 + (words(text) - matchedWords.cardinality()) / nuggetWords;
        }
        double[] weights =
                event.nuggets().stream().mapToDouble(Nugget::weight).sorted().toArray();
        double total = Arrays.stream(weights).sum();
        double bestGain = Arrays.stream(weights, Math.max(0, weights.length - run.size()), weights.length)
                .average()
                .orElseThrow();
        double precision = latencyGain / verbosity / bestGain;
        double recall = latencyGain / total;
        double h = latencyGain == 0 ? 0 : 2 * precision * recall / (precision + recall);
        return new TrecScore(run.size(), gain / verbosity / bestGain, precision, gain / total, recall, h);
    }

    /**
     * Marks the words that a match touches as NIST's scorer does: it takes the offsets as bytes, and its range lies one
     * word early, so that a match from the first word loses a word.
     */
    private static void markWords(String text, Match match, BitSet words) {
        String bytes = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        int first = Math.max(0, spacesBefore(bytes, match.start() + 1) - 1);
        words.set(first, Math.max(first, spacesBefore(bytes, match.end())));
    }

    private static int words(String text) {
        return spacesBefore(text, text.length()) + 1;
    }

    private static int spacesBefore(String text, int end) {
        return (int) text.chars().limit(end).filter(c -> c == ' ').count();
    }
}
