package dev.sitrep.internal.lab.trec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sitrep.Document;
import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.InputException;
import dev.sitrep.Sentence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrecDataTest {
    private static final Instant START = Instant.ofEpochSecond(JudgedFolder.START);

    @TempDir
    Path folder;

    @BeforeEach
    void writeAnEvent() throws IOException {
        new JudgedFolder()
                .event(1, "dam failure", "flooding")
                .nugget("dead", 3, "six dead")
                .nugget("road", 2, "road closed")
                .nugget("void", -1, "a nugget that was withdrawn")
                .sentence(6, 7, "Six people died.", "dead", "void", "unknown")
                .sentence(6, 2, "Subscribe here")
                .duplicate(0, 0, "Six people died.", JudgedFolder.document(6) + "-7")
                .sentence(999, 0, "This came after the event's end.")
                .event(2, "no text", "storm")
                .nugget("wind", 1, "high winds")
                .writeTo(folder.resolve("mine"));
    }

    @Test
    void aFolderOfFoldersGivesItsEventsAsStreams() {
        assertThat(TrecData.read(folder)).singleElement().satisfies(event -> {
            assertThat(event.id()).isEqualTo("MY.1");
            assertThat(event.event()).isEqualTo(new Event("dam failure", EventType.FLOOD));
            assertThat(event.nuggets()).map(Nugget::id).containsExactly("dead", "road");
            assertThat(event.documents()).map(Document::time).containsExactly(START, START.plusSeconds(6 * 3600));
            assertThat(event.documents().get(1).sentences())
                    .map(Sentence::index)
                    .containsExactly(2, 7);
            assertThat(event.nuggetsOf(JudgedFolder.document(0), 0))
                    .map(Nugget::id)
                    .containsExactly("dead");
            assertThat(event.nuggetsOf(JudgedFolder.document(6), 2)).isEmpty();
        });
    }

    @Test
    void aNuggetCountsOnceAndHalfAsMuchSixHoursLate() {
        Instant late = START.plusSeconds(6 * 3600);
        List<RunLine> run = List.of(
                new RunLine(JudgedFolder.document(0), 0, late.plusSeconds(1)),
                new RunLine("unpooled", 0, late),
                new RunLine(JudgedFolder.document(6), 7, late));
        TrecScore score = TrecScorer.scoreRun(TrecData.read(folder).get(0), run);
        double weights = 1 + Math.exp(-1);
        double verbosity = (1 + 3 / 2.0) + (1 + 1 / 2.0) + (1 + 1 / 2.0);
        assertThat(score.comprehensiveness()).isCloseTo(1 / weights, within(1e-12));
        assertThat(score.latencyComprehensiveness()).isCloseTo(0.5 / weights, within(1e-12));
        assertThat(score.expectedGain()).isCloseTo(1 / verbosity / (weights / 2), within(1e-12));
    }

    @Test
    void filesSavedOnWindowsReadTheSame() throws IOException {
        JudgedEvent clean = TrecData.read(folder).get(0);
        for (Path file : TrecData.files(folder)) {
            Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        }
        JudgedEvent saved = TrecData.read(folder).get(0);
        assertThat(saved.documents()).isEqualTo(clean.documents());
        assertThat(saved.nuggets()).isEqualTo(clean.nuggets());
    }

    @Test
    void aBadRowIsNamedByFileLineAndCause() throws IOException {
        Files.writeString(folder.resolve("mine/nuggets.tsv"), "\nMY.1\tn\tyesterday\t3\t1\ttext\n");
        assertThatThrownBy(() -> TrecData.read(folder))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("nuggets.tsv, line 2: timestamp must be seconds since 1970, not \"yesterday\"");
    }

    @Test
    void topicsMayNotDeclareEntities() throws IOException {
        Files.writeString(folder.resolve("mine/topics.xml"), "<!DOCTYPE events [<!ENTITY a 'b'>]><events>&a;</events>");
        assertThatThrownBy(() -> TrecData.read(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("topics.xml, line 1");
    }

    @Test
    void aRunNamesTopicsEitherWayAndIsWarnedOfWhatCannotBeScored() throws IOException {
        List<JudgedEvent> events = TrecData.read(folder);
        Path file = Files.writeString(
                folder.resolve("run"), "1 us a|b x 0 5 1\nMY.1\tus\ta|b\tx\t1\t5\t1\n9 us a|b x 0 5 1");
        List<RunFile.Run> runs = RunFile.read(List.of(file), events);
        assertThat(runs.get(0).on(events.get(0))).hasSize(2);
        assertThat(RunFile.warnings(runs, events))
                .containsExactly(
                        "us a_b: no judgments for the topics [9]",
                        "us a_b: 2 updates are outside the judged pool, so their text is unknown");
        Files.writeString(file, "1 us run x 0\n");
        assertThatThrownBy(() -> RunFile.read(List.of(file), events))
                .hasMessageContaining("line 1: expected 7 columns");
    }
}
