package dev.sitrep.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpaceCommandsTest {
    @TempDir
    Path data;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(data.resolve(name).getParent());
        Files.writeString(data.resolve(name), text);
    }

    /** Articles on ten subjects, each with fifteen words of its own, such as "s3w14". */
    private static String articles(Random random) {
        return IntStream.range(0, 200)
                .mapToObj(i -> random.ints(8, 0, 15)
                        .mapToObj(word -> "s" + i % 10 + "w" + word)
                        .collect(Collectors.joining(" ", "{\"text\": \"", ".\"}\n")))
                .collect(Collectors.joining());
    }

    @Test
    void trainsBothSpacesAndScoresThem() throws IOException {
        Random random = new Random(1);
        write("corpora/news.jsonl", articles(random));
        write("corpora/wikipedia.jsonl", articles(random));
        String pairs = "s1w1 s1w2,s1w2 s1w1,5\n\"s1w1, s1w2\",s1w1 s2w3,2.5\ns1w1 s1w2,s2w1 s2w2,0\n";
        write("labels/stsb-dev.csv", pairs);
        write("labels/stsb-test.csv", pairs);
        Path models = data.resolve("models");

        assertThat(Run.sitrep("train", "space", "--data", data, "-o", models).out())
                .contains("| lsa | 400 articles | 150 | 100.0% |", "| wtmf | 400 sentences | 150 |");
        assertThat(models.resolve("wtmf.manifest.json")).content().contains("corpora/news.jsonl");
        assertThat(Run.sitrep("eval", "sts", "--data", data, "--models", models).out())
                .contains("| `lsa` | 1.000 | 1.000 |", "| `wtmf` | 1.000 | 1.000 |");
    }

    @Test
    void saysWhenThereIsTooLittleText() throws IOException {
        write("corpora/news.jsonl", "{\"text\": \"Floods.\"}\n");
        write("corpora/wikipedia.jsonl", "");
        Run run = Run.sitrep("train", "space", "--data", data, "-o", data.resolve("models"));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("too little text");
    }

    @Test
    void namesTheLineOfABadRating() throws IOException {
        write("labels/stsb-dev.csv", "a,b,1\nc,d,high\n");
        Run run = Run.sitrep("eval", "sts", "--data", data);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("stsb-dev.csv, line 2");
    }
}
