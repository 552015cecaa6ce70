package dev.sitrep.internal.server;

import static dev.sitrep.internal.server.News.document;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sitrep.Document;
import dev.sitrep.internal.formats.json.DocumentJson;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
    private static Running server;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        server = new Running(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://news.example/a//b?c=1%202;d#e", "a b+c", "../up", "Zürich/地震", "back\\slash", "100%"})
    void anyIdCanBeFetchedAgain(String id) {
        Document document = document(id, "2020-03-01T10:00:00.123456789Z", "Line\u0000one.\nLine \uD83C\uDF0E two.");
        server.post(document);
        String path =
                "documents/" + URLEncoder.encode(id, StandardCharsets.UTF_8).replace("+", "%20");
        assertThat(DocumentJson.parse(server.get(path).text())).isEqualTo(document);
    }

    @Test
    void postingTwiceIsHarmlessEvenWithoutIdOrTime() {
        JsonNode first =
                server.send("POST", "documents", "{\"text\": \"Evacuate.\"}").json();
        server.pass(Duration.ofHours(1));
        JsonNode again =
                server.send("POST", "documents", "{\"text\": \"Evacuate.\"}").json();
        assertThat(List.of(first.get("stored").asInt(), again.get("stored").asInt()))
                .containsExactly(1, 0);
        assertThat(again.get("ids")).isEqualTo(first.get("ids"));
    }

    @Test
    void aBadLineIsNamedAndNothingIsStoredUnlessToldToSkip() {
        String body = "{\"id\": \"good\", \"text\": \"Fine.\"}\nnot json\n";
        assertThat(server.send("POST", "documents", body).error(400)).contains("line 2");
        assertThat(server.get("documents/good").status()).isEqualTo(404);

        JsonNode receipt = server.send("POST", "documents?skip_bad=true", body).json();
        assertThat(receipt.toString()).contains("\"stored\":1", "\"skipped\":1", "line 2");
    }

    @Test
    void filesAreReadByNameOrFromAForm() throws IOException {
        ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(gzipped)) {
            out.write("id;when;story\r\nrow;03/04/2020 10:00;Caf\u00e9 flooded.\r\n"
                    .getBytes(StandardCharsets.ISO_8859_1));
        }
        String options =
                "name=export.csv.gz&encoding=windows-1252&date_order=dmy&zone=Asia/Kolkata&column.text=story&column.time=when";
        server.send("POST", "documents?" + options, BodyPublishers.ofByteArray(gzipped.toByteArray()))
                .json();
        assertThat(server.get("documents/row").text()).contains("Café flooded.", "2020-04-03T04:30:00Z");

        String form =
                "--b\r\nContent-Disposition: form-data; name=\"f\"; filename=\"note.txt\"\r\n\r\nThe dam held.\r\n--b--\r\n";
        server.send("POST", "documents", form, "Content-Type", "multipart/form-data; boundary=b")
                .json();
        assertThat(server.get("documents/note.txt").text()).contains("The dam held.");
        assertThat(server.send("POST", "documents", "junk", "Content-Type", "multipart/form-data; boundary=b")
                        .error(400))
                .contains("form");
    }

    @Test
    void aBodyOfUnstatedLengthIsCutOffAtTheLimit() {
        byte[] padded = (" ".repeat(64 << 10) + "{}").getBytes(StandardCharsets.UTF_8);
        assertThat(server.send("POST", "events", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded)))
                        .error(413))
                .contains("64 KB");
    }

    @Test
    void searchFindsInflectionsAndPhrasesInLatestRevisionsAndPages() {
        server.post(document("revised", "2020-03-01T10:00:00Z", "Levees were holding."));
        server.post(document("revised", "2020-03-01T11:00:00Z", "The northern levee broke."));
        assertThat(search("levees").findValuesAsText("revision")).containsExactly("2");
        assertThat(Running.list(search("levees").findValue("excerpt")).get(1).asText())
                .isEqualTo("levee");
        assertThat(search("\"levee northern\"").get("hits")).isEmpty();

        server.post(IntStream.range(0, 25)
                        .mapToObj(i -> document("m" + i, server.now(), "Mudslide " + i))
                        .toList())
                .json();
        assertThat(server.get(search("mudslide").get("next").asText()).json().get("hits"))
                .hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"sluice OR", "\"sluice", "title:sluice", "NEAR(sluice", "sluice*", "-sluice ^ '", "sluice\u0000"
            })
    void whatIsTypedIntoSearchStaysText(String typed) {
        server.post(document("sluice", "2020-03-01T10:00:00Z", "A title: sluice or near sluice."));
        assertThat(search(typed).findValuesAsText("document")).containsExactly("sluice");
    }

    private static JsonNode search(String typed) {
        return server.get("search?q=" + URLEncoder.encode(typed, StandardCharsets.UTF_8))
                .json();
    }
}
