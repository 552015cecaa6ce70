package dev.sitrep.internal.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.internal.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scoring a run file with {@code eval trec} and {@code eval paper}. */
class EvalRunsTest {
    private static final String DOCUMENT = "1700002800-a";

    @TempDir
    Path folder;

    private Path run;

    @BeforeEach
    void writeAJudgedEventAndARun() throws IOException {
        Files.writeString(
                folder.resolve("topics.xml"),
                "<events><event><id>1</id><start>1700000000</start><end>1700900000</end><query>dam</query></event></events>");
        Files.writeString(folder.resolve("nuggets.tsv"), "1\tn\t1700006400\t3\t0\tSix people died\n");
        Files.writeString(folder.resolve("updates.tsv"), "1\tu\t" + DOCUMENT + "\t0\t0\tNULL\tSix people died\n");
        Files.writeString(folder.resolve("matches.tsv"), "1\tu\tn\t0\t15\n");
        run = Files.writeString(folder.resolve("run.txt"), "1 us best " + DOCUMENT + " 0 1700006400 1\n");
    }

    @Test
    void trecScoresEachEventAndTheMean() {
        Run result = Run.sitrep("eval", "trec", run, "--data", folder, "--by-event");
        assertThat(result.code()).isZero();
        assertThat(result.err()).isEmpty();
        assertThat(result.out())
                .contains(
                        "| us best | 1 | 1.0 | 0.7500 | 0.7500 | 1.0000 | 1.0000 | 0.8571 |",
                        "0.8571 (0.8571 to 0.8571)");
    }

    @Test
    void paperWritesItsTablesIntoThePageAndItsPlotsBeside() {
        Path page = folder.resolve("page.md");
        assertThat(Run.sitrep("eval", "paper", run, "--data", folder, "--page", page)
                        .code())
                .isZero();
        assertThat(page).content().contains("| us best | 1 | 1.000 | 1.000 | 1.000 |", "<!-- paper-gain -->");
        assertThat(folder.resolve("paper-rouge.svg")).content().contains("us best");
        assertThat(folder.resolve("paper-gain.svg")).content().contains("comprehensiveness");
    }

    @Test
    void aRunForOtherTopicsIsRefusedWithTheJudgedOnes() throws IOException {
        Files.writeString(run, "7 us best " + DOCUMENT + " 0 1700006400 1\n");
        Run result = Run.sitrep("eval", "trec", run, "--data", folder);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("run.txt: no update is for a judged topic. The judged topics are 1");
    }

    @Test
    void rerunningThePaperOnOneEventSaysWhyItCannot() {
        Run result = Run.sitrep("eval", "paper", "--data", folder);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("no event is left to test on");
    }
}
