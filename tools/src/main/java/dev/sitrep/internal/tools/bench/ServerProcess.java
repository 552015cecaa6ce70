package dev.sitrep.internal.tools.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sitrep.Document;
import dev.sitrep.internal.cli.Main;
import dev.sitrep.internal.formats.json.DocumentJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code sitrep serve} as a process of its own, on a free loopback port with a 2 GB heap, and a client for it. */
final class ServerProcess implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("serving (http://\\S+/)");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration LONGEST_REQUEST = Duration.ofSeconds(150);

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process process;
    private final URI address;

    /**
     * Keeps the store in {@code folder}, and the temporary files too, which a killed process cannot remove. One that is
     * {@code shortLived} leaves out the optimising compiler, which would only slow its start.
     */
    ServerProcess(Path folder, boolean shortLived) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx2g",
                        shortLived ? "-XX:TieredStopAtLevel=1" : "-XX:+TieredCompilation",
                        "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve",
                        "--port=0",
                        "--data=" + folder,
                        "--allow-address=127.0.0.1")
                .redirectErrorStream(true)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
        address = awaitAddress(output);
        Thread echo = new Thread(() -> echo(output));
        echo.setDaemon(true);
        echo.start();
    }

    private static URI awaitAddress(BufferedReader output) throws IOException {
        StringJoiner said = new StringJoiner("\n");
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            Matcher serving = ADDRESS.matcher(line);
            if (serving.find()) {
                return URI.create(serving.group(1));
            }
            said.add(line);
        }
        throw new IOException("the server did not start: " + said);
    }

    private static void echo(BufferedReader output) {
        try {
            output.lines().forEach(System.err::println);
        } catch (UncheckedIOException e) {
            // Killing the process closes its output.
        }
    }

    /** A path that starts with a slash is the server's own; any other is under the API's root. */
    HttpResponse<String> send(String method, String path, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address.resolve(path.startsWith("/") ? path : "/api/v1/" + path))
                .timeout(LONGEST_REQUEST)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return client.send(request, HttpResponse.BodyHandlers.ofString());
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        return json(send("GET", path, ""));
    }

    JsonNode post(String path, Map<String, String> fields) throws IOException, InterruptedException {
        return json(send("POST", path, JSON.writeValueAsString(fields)));
    }

    HttpResponse<String> post(List<Document> documents) throws IOException, InterruptedException {
        return send(
                "POST", "documents", documents.stream().map(DocumentJson::write).collect(Collectors.joining("\n")));
    }

    /** The body of an answer that must be a success. */
    static JsonNode json(HttpResponse<String> response) throws IOException {
        if (response.statusCode() >= 300) {
            throw new IllegalStateException(
                    response.uri() + " answered " + response.statusCode() + ": " + response.body());
        }
        return JSON.readTree(response.body());
    }

    Duration processorTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** This is {@code kill -9}: no handler runs, and nothing is flushed. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
