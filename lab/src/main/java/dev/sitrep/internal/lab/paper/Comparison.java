package dev.sitrep.internal.lab.paper;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.lab.rouge.RougeMeasure;
import dev.sitrep.internal.lab.rouge.RougeScore;
import dev.sitrep.internal.lab.stats.Interval;
import dev.sitrep.internal.lab.stats.Wilcoxon;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.lab.trec.RunLine;
import dev.sitrep.internal.semantic.VectorKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/**
 * Systems compared on the same events by the protocol of Kedzie et al. 2015, section 5. Figures are means over events.
 * Each system is tested against the first by Wilcoxon's signed-rank test: † marks p below 0.05, and †† below 0.01.
 */
public final class Comparison {
    private static final double[] MATCH_THRESHOLDS =
            IntStream.rangeClosed(10, 20).mapToDouble(i -> i / 20.0).toArray();

    /** Every 12 hours for two weeks. An event that has ended keeps its last score. */
    private static final double[] HOURS =
            IntStream.rangeClosed(1, 28).mapToDouble(i -> 12 * i).toArray();

    private static final List<Map.Entry<String, ToDoubleFunction<RougeScore>>> SHARES = List.of(
            Map.entry("recall", RougeScore::recall),
            Map.entry("precision", RougeScore::precision),
            Map.entry("F1", RougeScore::f1));

    private final List<JudgedEvent> events;
    private final Analyzer analyzer;
    private final VectorKind vectors;
    private final long seed;
    private final Map<String, List<EventSummary>> systems = new LinkedHashMap<>();

    /** {@code vectors} match updates to nuggets, and {@code seed} draws ROUGE's samples. */
    public Comparison(List<JudgedEvent> events, Analyzer analyzer, VectorKind vectors, long seed) {
        this.events = events;
        this.analyzer = analyzer;
        this.vectors = vectors;
        this.seed = seed;
    }

    public void add(String system, Function<JudgedEvent, List<RunLine>> run) {
        systems.put(
                system,
                events.stream()
                        .map(event -> new EventSummary(event, run.apply(event), analyzer, vectors, seed))
                        .toList());
    }

    /** The paper's tables 1 and 2. */
    public Table rougeTable(String name) {
        Table table = new Table(
                name,
                "system",
                "updates",
                "R-1 recall",
                "R-1 precision",
                "R-1 F1",
                "R-2 recall",
                "R-2 precision",
                "R-2 F1",
                "R-2 F1 less the first's (95% interval)");
        for (String system : systems.keySet()) {
            List<String> cells = new ArrayList<>();
            cells.add(system);
            cells.add(Table.number(StatUtils.mean(values(system, EventSummary::updates)), 0));
            for (RougeMeasure measure : List.of(RougeMeasure.ROUGE_1, RougeMeasure.ROUGE_2)) {
                SHARES.forEach(share ->
                        cells.add(tested(system, summary -> share.getValue().applyAsDouble(summary.rouge(measure)))));
            }
            ToDoubleFunction<EventSummary> f1 =
                    summary -> summary.rouge(RougeMeasure.ROUGE_2).f1();
            double[] differences = MathArrays.ebeSubtract(values(system, f1), values(first(), f1));
            cells.add(
                    system.equals(first())
                            ? "-"
                            : Interval.bootstrap(differences).format(3));
            table.row(cells.toArray(String[]::new));
        }
        return table;
    }

    /** The values behind the paper's figure 4, at every tenth. */
    public Table gainTable(String name) {
        Table table = new Table(name, "measure", "system", "0.5", "0.6", "0.7", "0.8", "0.9", "1.0");
        for (Map.Entry<String, Curve> measure : gainCurves()) {
            for (String system : systems.keySet()) {
                Stream<String> cells = IntStream.rangeClosed(5, 10)
                        .mapToObj(tenths ->
                                tested(system, summary -> measure.getValue().at(summary, tenths / 10.0)));
                table.row(Stream.concat(Stream.of(measure.getKey(), system), cells)
                        .toArray(String[]::new));
            }
        }
        return table;
    }

    /** The paper's figure 3, as SVG. */
    public String rougePlot() {
        Plot plot = new Plot("ROUGE-1 over time", "hours since the event began", HOURS, 48);
        for (Map.Entry<String, ToDoubleFunction<RougeScore>> share : SHARES) {
            Curve curve = (summary, hours) ->
                    share.getValue().applyAsDouble(summary.rouge(RougeMeasure.ROUGE_1, Duration.ofHours((long) hours)));
            plot.panel("ROUGE-1 " + share.getKey(), means(curve, HOURS));
        }
        return plot.svg();
    }

    /** The paper's figure 4, as SVG. */
    public String gainPlot() {
        Plot plot = new Plot(
                "Expected gain and comprehensiveness",
                "least cosine of a match (" + vectors + ")",
                MATCH_THRESHOLDS,
                0.1);
        gainCurves().forEach(measure -> plot.panel(measure.getKey(), means(measure.getValue(), MATCH_THRESHOLDS)));
        return plot.svg();
    }

    private interface Curve {
        double at(EventSummary summary, double x);
    }

    private static List<Map.Entry<String, Curve>> gainCurves() {
        return List.of(
                Map.entry("expected gain", EventSummary::expectedGain),
                Map.entry("comprehensiveness", EventSummary::comprehensiveness));
    }

    private Map<String, double[]> means(Curve curve, double[] xs) {
        Map<String, double[]> means = new LinkedHashMap<>();
        for (String system : systems.keySet()) {
            means.put(
                    system,
                    Arrays.stream(xs)
                            .map(x -> StatUtils.mean(values(system, summary -> curve.at(summary, x))))
                            .toArray());
        }
        return means;
    }

    private String tested(String system, ToDoubleFunction<EventSummary> measure) {
        double[] values = values(system, measure);
        double p = Wilcoxon.pValue(values, values(first(), measure));
        return Table.number(StatUtils.mean(values), 3) + (p < 0.01 ? "††" : p < 0.05 ? "†" : "");
    }

    private double[] values(String system, ToDoubleFunction<EventSummary> measure) {
        return Objects.requireNonNull(systems.get(system)).stream()
                .mapToDouble(measure)
                .toArray();
    }

    private String first() {
        return systems.keySet().iterator().next();
    }
}
