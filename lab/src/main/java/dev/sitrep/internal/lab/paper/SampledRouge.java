package dev.sitrep.internal.lab.paper;

import dev.sitrep.internal.lab.rouge.Rouge;
import dev.sitrep.internal.lab.rouge.RougeMeasure;
import dev.sitrep.internal.lab.rouge.RougeOptions;
import dev.sitrep.internal.lab.rouge.RougeScore;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.lab.trec.Nugget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * ROUGE as in section 5.2 of Kedzie et al. 2015: the reference is an event's nuggets, and the score is the mean over
 * random orders of the updates, each cut to the length of the reference. Words are stemmed. Not thread-safe.
 */
public final class SampledRouge {
    private final Rouge rouge;
    private final int wordLimit;
    private final long seed;
    private final Map<String, Rouge.Line> lines = new HashMap<>();

    /** Samples are cut to {@code wordLimit} words, and so is the reference, which has a sentence a line. */
    public SampledRouge(String reference, int wordLimit, long seed) {
        rouge = new Rouge(List.of(reference), RougeOptions.STEMMED.withWordLimit(wordLimit));
        this.wordLimit = wordLimit;
        this.seed = seed;
    }

    static SampledRouge ofNuggets(JudgedEvent event, long seed) {
        String reference = event.nuggets().stream().map(Nugget::text).collect(Collectors.joining("\n"));
        Rouge unlimited = new Rouge(List.of(reference), RougeOptions.STEMMED);
        return new SampledRouge(
                reference,
                reference
                        .lines()
                        .mapToInt(line -> unlimited.prepare(line).words())
                        .sum(),
                seed);
    }

    public RougeScore score(List<String> updates, RougeMeasure measure, int samples) {
        List<Rouge.Line> order = new ArrayList<>();
        updates.forEach(update -> order.add(lines.computeIfAbsent(update, rouge::prepare)));
        SplittableRandom random = new SplittableRandom(seed);
        List<RougeScore> scores = new ArrayList<>();
        while (scores.size() < samples) {
            int drawn = 0;
            for (int words = 0; drawn < order.size() && words < wordLimit; drawn++) {
                Collections.swap(order, drawn, random.nextInt(drawn, order.size()));
                words += order.get(drawn).words();
            }
            scores.add(rouge.score(order.subList(0, drawn), measure));
        }
        return RougeScore.mean(scores);
    }
}
