package dev.sitrep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    @Test
    void theJavaExampleCompilesAndPrintsWhatItSays(@TempDir Path folder) throws IOException, InterruptedException {
        String readme = Files.readString(Path.of(System.getProperty("sitrep.root"), "README.md"));
        String example = readme.split("```java\n")[1].split("```")[0];
        Path source = Files.writeString(folder.resolve("Example.java"), """
                import dev.sitrep.*;
                import java.time.*;
                import java.util.*;
                class Example { public static void main(String[] args) { %s } }
                """.formatted(example));

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(java.waitFor()).as(output).isZero();
        assertThat(output.lines().filter(line -> line.startsWith("2021")))
                .containsExactly(
                        "2021-05-01T11:00:00Z At least 12 people were killed in the blast.",
                        "2021-05-01T13:00:00Z At least 40 people were killed in the blast.");
    }
}
