package dev.sitrep.internal.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.internal.server.api.Access;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
    private static final String TOKEN = "a-token-for-this-test";

    @TempDir
    Path data;

    @Test
    void leavesLoopbackOnlyWithALongEnoughToken() {
        assertThatThrownBy(() -> new Access("0.0.0.0", 0, null, List.of())).hasMessageContaining("SITREP_TOKEN");
        assertThatThrownBy(() -> new Access("0.0.0.0", 0, "", List.of())).hasMessageContaining("16 characters");
        assertThat(new Access("0.0.0.0", 0, TOKEN, List.of()).toString()).doesNotContain(TOKEN);
    }

    @Test
    void refusesOtherHostsAndOtherSitesPages() throws IOException {
        Access access = new Access("127.0.0.1", 0, null, List.of("Sitrep.test"));
        try (Running server = new Running(Running.settings(data, access, null, ServerSettings.Bounds.USUAL))) {
            assertThat(statusLine(server, "GET /api/v1/events", "Host: rebound.test"))
                    .contains("403");
            assertThat(statusLine(server, "GET /api/v1/events", "Host: localhost.rebound.test"))
                    .contains("403");
            assertThat(statusLine(server, "GET /api/v1/events", "Host: sitrep.test:8080"))
                    .contains("200");
            assertThat(statusLine(server, "POST /api/v1/documents", "Host: localhost\r\nContent-Length: 40000000"))
                    .contains("413");

            for (String origin : List.of("http://other.test", "null", "http://127.0.0.1:1")) {
                assertThat(server.send("POST", "events", "{\"query\": \"a\"}", "Origin", origin)
                                .error(403))
                        .contains("another site");
            }
            assertThat(server.get("events", "Sec-Fetch-Site", "cross-site").status())
                    .isEqualTo(403);
            assertThat(server.get(
                                    "events",
                                    "Origin",
                                    "http://" + server.uri("/").getAuthority())
                            .json()
                            .get("events"))
                    .isEmpty();
            assertThat(server.get("/").header("Content-Security-Policy"))
                    .startsWith("default-src 'none'")
                    .doesNotContain("unsafe");
        }
    }

    @Test
    void aTokenGuardsAllButThePagesFilesAndHealth() throws IOException {
        Access access = new Access("127.0.0.1", 0, TOKEN, List.of());
        try (Running server = new Running(Running.settings(data, access, null, ServerSettings.Bounds.USUAL))) {
            assertThat(List.of("/", "/page/main.js", "/healthz"))
                    .allMatch(path -> server.get(path).status() == 200);
            assertThat(List.of("events", "/metrics", "documents/a", "/page/..%2Fapi%2Fopenapi.json"))
                    .allMatch(path -> server.get(path).status() == 401);
            assertThat(server.get("events", "Authorization", "Bearer " + TOKEN + "x")
                            .status())
                    .isEqualTo(401);
            assertThat(server.get("events", "Authorization", "Basic !").status())
                    .isEqualTo(401);

            String basic = Base64.getEncoder().encodeToString(("reader:" + TOKEN).getBytes(StandardCharsets.UTF_8));
            assertThat(server.get("events", "Authorization", "Basic " + basic).status())
                    .isEqualTo(200);
            String cookie = server.send("POST", "session", "", "Authorization", "Bearer " + TOKEN)
                    .header("Set-Cookie");
            assertThat(cookie).contains("HttpOnly", "SameSite=Strict").doesNotContain(TOKEN);
            assertThat(server.get("events", "Cookie", cookie.split(";")[0]).status())
                    .isEqualTo(200);
        }
    }

    /** Java's HTTP client does not let a test write these headers. */
    private static String statusLine(Running server, String request, String headers) throws IOException {
        try (Socket socket =
                new Socket(server.uri("/").getHost(), server.uri("/").getPort())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\n" + headers + "\r\n\r\n ").getBytes(StandardCharsets.UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .readLine();
        }
    }
}
