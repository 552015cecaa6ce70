package dev.sitrep.internal.lab.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.lab.rouge.RougeMeasure;
import dev.sitrep.internal.lab.rouge.RougeScore;
import dev.sitrep.internal.lab.trec.JudgedEvent;
import dev.sitrep.internal.lab.trec.JudgedFolder;
import dev.sitrep.internal.lab.trec.RunLine;
import dev.sitrep.internal.lab.trec.TrecData;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.VectorKind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    private static final Analyzer ANALYZER = new Analyzer(Models.shipped());

    private JudgedEvent event;

    @BeforeEach
    void writeAnEvent(@TempDir Path folder) throws IOException {
        new JudgedFolder()
                .event(1, "dam failure", "flood")
                .nugget("a", 3, "Flood water covered farms")
                .nugget("b", 3, "Police arrested two engineers")
                .sentence(0, 0, "Flood water covered farms")
                .sentence(20, 0, "Our chef bakes lovely cakes on most Sundays")
                .writeTo(folder);
        event = TrecData.read(folder).get(0);
    }

    private List<RunLine> run(int... hours) {
        return Arrays.stream(hours)
                .mapToObj(hour -> new RunLine(
                        JudgedFolder.document(hour), 0, event.start().plus(Duration.ofHours(hour + 1))))
                .toList();
    }

    @Test
    void samplesAreCutToTheLengthOfTheNuggets() {
        EventSummary summary = new EventSummary(event, run(0, 20), ANALYZER, VectorKind.WTMF, 1);
        // Half of the orders begin with the nugget, 4 of 8 words; in the others the long sentence fills the sample.
        assertThat(summary.rouge(RougeMeasure.ROUGE_1).recall()).isCloseTo(0.25, within(0.025));
        assertThat(summary.rouge(RougeMeasure.ROUGE_1).precision()).isCloseTo(0.25, within(0.025));
        assertThat(summary.rouge(RougeMeasure.ROUGE_1, Duration.ofHours(12)))
                .extracting(RougeScore::recall, RougeScore::precision)
                .containsExactly(0.5, 1.0);
    }

    @Test
    void aNuggetIsGainedOnceHoweverOftenItIsSaid() {
        EventSummary summary = new EventSummary(event, run(0, 0, 0, 20), ANALYZER, VectorKind.WTMF, 1);
        assertThat(summary.expectedGain(1)).isEqualTo(0.25);
        assertThat(summary.comprehensiveness(1)).isEqualTo(0.5);
    }

    @Test
    void aSystemWithoutUpdatesScoresZeroAndAnyNameStaysTextInThePlots() throws Exception {
        Comparison comparison = new Comparison(List.of(event), ANALYZER, VectorKind.WTMF, 1);
        comparison.add("<b>&", judged -> run(0));
        comparison.add("silent", judged -> run());
        assertThat(comparison.rougeTable("t").toString())
                .contains("| 1 | 0.500 | 1.000 | 0.667 |", "| silent | 0 | 0.000 | 0.000 | 0.000 |");
        for (String svg : List.of(comparison.rougePlot(), comparison.gainPlot())) {
            var parsed = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
            assertThat(parsed.getDocumentElement().getTextContent()).contains("<b>&", "silent");
            assertThat(svg).doesNotContain("NaN");
        }
    }
}
