package dev.sitrep.internal.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.internal.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalRougeTest {
    @TempDir
    private Path folder;

    @Test
    void scoresOnePlainSummaryAgainstPlainReferences() throws IOException {
        Run run = Run.sitrep(
                "eval",
                "rouge",
                write("mine.txt", "\uFEFFThe dams failed.\r\n"),
                "--stem",
                "--references",
                write("theirs.txt", "The dam fails today."));
        assertThat(run.out()).contains("| ROUGE-1 | 0.75000 | 1.00000 | 0.85714 |");
    }

    @Test
    void pairsBriefsWithNistsReferenceFilesByTopic() throws IOException {
        Files.createDirectory(folder.resolve("models"));
        write("models/D0701.M.250.A.A", "six died");
        write("models/D0702.M.250.A.A", "none died");
        Path briefs = write("run.jsonl", "{\"id\": \"D0701A\", \"sentences\": [{\"text\": \"Six died.\"}]}");
        Run run = Run.sitrep("eval", "rouge", briefs, "--each", "--references", folder.resolve("models"));
        assertThat(run.out()).startsWith("{\"id\":\"D0701\",\"ROUGE-1\":{\"recall\":1.0,");
        assertThat(run.err()).contains("no summary, left out: 1");
    }

    @Test
    void refusesASummaryThatHasNoReference() throws IOException {
        Path references = write("topics.jsonl", "{\"id\": \"a\", \"references\": [\"six died\"]}");
        Run run = Run.sitrep("eval", "rouge", write("b.txt", "six died"), "--references", references);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("no reference for the topic \"b\"");
    }

    @Test
    void warnsWhenCompatibleModeCannotSeeTheText() throws IOException {
        Path russian = write("a.txt", "Метеорит упал под Челябинском.");
        assertThat(Run.sitrep("eval", "rouge", russian, "--references", russian).err())
                .contains("--unicode");
        assertThat(Run.sitrep("eval", "rouge", russian, "--unicode", "--references", russian)
                        .out())
                .contains("| ROUGE-2 | 1.00000 |");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
