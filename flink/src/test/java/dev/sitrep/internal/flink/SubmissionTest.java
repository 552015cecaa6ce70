package dev.sitrep.internal.flink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user gives the job, checked before anything runs. */
class SubmissionTest {
    @TempDir
    Path folder;

    @Test
    void theKeyOfAnEventsStateNeverChanges() {
        String key = """
                {"id":"7","query":"irma","type":"storm","method":"sitrep","vectors":"minilm",\
                "every":"PT1H30M","volume":"normal","filter":true,"stop":false}""";
        assertThat(EventOrder.parse(
                                "{\"query\": \" irma\", \"id\": 7, \"type\": \"Hurricane\", \"every\": \"90m\", \"volume\": null}")
                        .canonical())
                .isEqualTo(key);
        assertThat(EventOrder.parse(key).canonical()).isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"query": "irma"}                          | needs an "id"
            {"id": "a", "query": "irma"}               | a second event has the id "a"
            {"id": "b", "query": "?"}                  | at least one word
            {"id": "b", "query": ["x"]}                | a single value
            {"id": "b", "query": "x", "type": "ufo"}   | the type "ufo"
            {"id": "b", "query": "x", "evry": "1h"}    | the field "evry"
            {"id": "b", "query": "x", "every": "soon"} | not a length of time
            {"id": "b", "query": "x"} {}               | not valid JSON
            """)
    void aBadEventIsNamedWithItsLine(String line, String cause) throws IOException {
        Path file = Files.writeString(
                folder.resolve("events.jsonl"), "\uFEFF{\"id\": \"a\", \"query\": \"x\"}\r\n\r\n" + line);
        assertThatThrownBy(() -> EventOrder.readAll(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("events.jsonl, line 3", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --event-topic e                              | either --document-topic or --documents
            --document-topic d                           | --events, --event-topic or both
            --documents d --event-topic e                | must come from --events
            --document-topic updates --event-topic e     | must all differ
            --document-topic d --event-topic e --idle 0s | must be positive
            --document-topic d --events absent.jsonl     | absent.jsonl: no such file
            --document-topic d --lateness soon           | not a length of time
            """)
    void argumentsThatCannotWorkAreRefused(String more, String cause) {
        String[] args = ("--kafka 127.0.0.1:1 --update-topic updates --dead-letter-topic dead " + more).split(" ");
        assertThatThrownBy(() -> SitrepJob.parse(args).addTo(new StreamExecutionEnvironment()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
