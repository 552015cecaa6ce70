package dev.sitrep.internal.cli.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sitrep.internal.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadCommandTest {
    @TempDir
    Path folder;

    @Test
    void annotationsGiveSpansInCodePointsAndPlacesAndCanBeReadAgain() throws IOException {
        Path note = Files.writeString(folder.resolve("note.txt"), "It rained 🌧 all day. Floods hit Berlin on Monday.");

        String annotated = Run.sitrep("read", note, "--annotate").out();

        JsonNode json = new ObjectMapper().readTree(annotated);
        assertThat(json.at("/spans/1/start").asInt()).isEqualTo(21);
        assertThat(json.at("/places/0/text").asText()).isEqualTo("Berlin");
        assertThat(json.at("/places/0/lat").asDouble()).isCloseTo(52.5, within(0.2));
        assertThat(Run.sitrep("read", Files.writeString(folder.resolve("again.jsonl"), annotated))
                        .out())
                .isEqualTo(Run.sitrep("read", note).out());
    }

    @Test
    void optionsSettleColumnsOrderAndZone() throws IOException {
        Path table = Files.writeString(folder.resolve("a.csv"), "Filed;Report\n03/04/2020 10:00 IST;Six died.\n");

        Run run = Run.sitrep(
                "read",
                table,
                "--column",
                "text=report",
                "--column",
                "time=filed",
                "--date-order",
                "dmy",
                "--zone",
                "Asia/Kolkata");

        assertThat(run.out())
                .isEqualToIgnoringNewLines(
                        "{\"id\":\"a.csv\",\"time\":\"2020-04-03T04:30:00Z\",\"text\":\"Six died.\"}");
    }

    @Test
    void badInputIsOneMessageOrIsCounted() throws IOException {
        Path lines = Files.writeString(folder.resolve("a.jsonl"), "{\"text\": \"a\"}\nnot json\n{\"text\": \"b\"}\n");

        Run strict = Run.sitrep("read", lines);
        assertThat(strict.code()).isEqualTo(2);
        assertThat(strict.err()).hasLineCount(1).contains("a.jsonl, line 2: not valid JSON");

        Run lenient = Run.sitrep("read", lines, "--skip-bad");
        assertThat(lenient.code()).isZero();
        assertThat(lenient.out()).hasLineCount(2);
        assertThat(lenient.err()).contains("skipped 1 unreadable record");
    }
}
