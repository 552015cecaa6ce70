package dev.sitrep.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @Test
    void replaysTheShippedExamplesAndAddsNoEventASecondTime(@TempDir Path data) throws IOException {
        try (Running server = new Running(data)) {
            server.replayExamples();
            Running.eventually(() -> server.updates("events/1"), updates -> !updates.isEmpty());
            server.restart();
            server.replayExamples();
            assertThat(server.get("events").json().findValuesAsText("title"))
                    .containsExactly("Haiti earthquake, 2010", "Hurricane Irma, 2017");
        }
    }
}
