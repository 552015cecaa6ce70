package dev.sitrep.internal.lab.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sitrep.Document;
import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.formats.json.DocumentJson;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.track.Method;
import dev.sitrep.internal.track.PaperMethods;
import dev.sitrep.internal.track.TrackSettings;
import dev.sitrep.internal.track.Tracker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The shipped thresholds were tuned on a pool of loose sentences, and must also serve on whole articles. */
class WholeArticlesTest {
    private static final Analyzer ANALYZER = new Analyzer(Models.shipped());

    private static List<Update> track(Event event, Method method, VectorKind vectors, List<Document> documents) {
        return new Tracker(event, TrackSettings.DEFAULT.withMethod(method, vectors), ANALYZER)
                .replay(documents.stream().map(ANALYZER::analyze).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "indian-ocean-tsunami, indian ocean tsunami, EARTHQUAKE, MINILM",
        "indian-ocean-tsunami, tsunami, GENERAL, LSA",
        "haiti-earthquake, haiti earthquake, EARTHQUAKE, WTMF",
        "chile-earthquake, chile earthquake, EARTHQUAKE, WTMF",
        "london-bombings, london bombings, BOMBING, WTMF",
        "air-france-447, air france, ACCIDENT, WTMF"
    })
    void tenArticlesGiveEveryMethodAtLeastThreeUpdates(String story, String query, EventType type, VectorKind vectors) {
        Path file = Path.of(System.getProperty("sitrep.data", ""), "data", "multiling", story + ".jsonl");
        assumeTrue(Files.exists(file), "the MultiLing articles are absent");
        List<Document> documents = new ArrayList<>();
        DataFiles.forEachLine(file, line -> documents.add(DocumentJson.parse(line)));
        documents.sort(Comparator.comparing(Document::time));
        for (Method method : PaperMethods.ALL) {
            assertThat(track(new Event(query, type), method, vectors, documents))
                    .as(method.toString())
                    .hasSizeGreaterThanOrEqualTo(3);
        }
    }

    @ParameterizedTest
    @EnumSource(VectorKind.class)
    void aFirstReportAloneInItsHourIsAnUpdate(VectorKind vectors) {
        String report = "A strong earthquake struck northern Chile on Monday, killing at least 12 people.";
        Document only = Document.ofText(report).time(Instant.EPOCH).build();
        for (Method method : PaperMethods.ALL) {
            assertThat(track(new Event("chile earthquake", EventType.EARTHQUAKE), method, vectors, List.of(only)))
                    .map(Update::text)
                    .containsExactly(report);
        }
    }
}
