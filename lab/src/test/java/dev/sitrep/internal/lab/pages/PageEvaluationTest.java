package dev.sitrep.internal.lab.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PageEvaluationTest {
    @Test
    void scoresRunsOfFourWords() {
        assertThat(PageScore.of("a b c d e f g", "A b c d e, f")).isEqualTo(new PageScore(2 / 4.0, 2 / 3.0));
    }

    @Test
    void articleBodiesReachTheTarget() throws IOException {
        Path pages = Path.of(System.getProperty("sitrep.data"), "data", "formats", "articles");
        assumeTrue(Files.isDirectory(pages), "needs the data folder");

        assertThat(PageScore.mean(PageEvaluation.scores(pages)).f1()).isGreaterThanOrEqualTo(0.94);
    }
}
