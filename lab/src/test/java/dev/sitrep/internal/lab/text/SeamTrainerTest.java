package dev.sitrep.internal.lab.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.InputException;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeamTrainerTest {
    private static final String STORY =
            "Engineers in Sindh have closed the levee that failed near the town of Sukkur last week. ";

    @TempDir
    Path folder;

    private void train(String title) throws IOException {
        String article = "{\"title\": \"" + title + "\", \"text\": \"" + STORY.repeat(10) + "\"}";
        Files.write(
                Files.createDirectories(folder.resolve("corpora")).resolve("news.jsonl"),
                Collections.nCopies(30, article));
        SeamTrainer.train(folder, folder, Models.shipped(), 1);
    }

    @Test
    void learnsTheSeamFromTitlesAlone() throws IOException {
        train("Floods reach the coast");
        Analyzer analyzer = new Analyzer(Models.in(folder));

        assertThat(folder.resolve("seams.manifest.json")).content().contains("corpora/news.jsonl");
        assertThat(analyzer.sentence("Floods reach the coast " + STORY).isFragment())
                .isTrue();
        assertThat(analyzer.sentence(STORY).isFragment()).isFalse();
    }

    @Test
    void aCorpusWithoutTitlesIsRefused() {
        assertThatThrownBy(() -> train("")).isInstanceOf(InputException.class).hasMessageContaining("\"title\"");
    }
}
