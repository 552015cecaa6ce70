package dev.sitrep.internal.formats.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class OutputTest {
    private static final List<String> PIECES = List.of(
            "<script>",
            "</p>",
            "[a](javascript:b)",
            "![",
            "]",
            "*",
            "_",
            "`",
            "\\",
            "# ",
            "1. ",
            "2)",
            "- ",
            "+",
            "===",
            "> ",
            "&lt;",
            "\"",
            "'",
            "|",
            "~~~",
            "word",
            "https://a.org");

    @Test
    void escapedTextIsShownAsItWasWritten() {
        Random random = new Random(3);
        for (int round = 0; round < 2000; round++) {
            String text = random.ints(1 + random.nextInt(5), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining())
                    .strip();
            String fromMarkdown = HtmlRenderer.builder()
                    .build()
                    .render(Parser.builder().build().parse(Escape.markdown(text)));

            for (String html : List.of(fromMarkdown, "<p title='" + Escape.html(text) + "'>" + Escape.html(text))) {
                Element body = Jsoup.parse(html).body();
                assertThat(body.select("*")).map(Element::normalName).as(text).containsExactly("body", "p");
                assertThat(body.text()).isEqualTo(text);
            }
        }
    }

    @Test
    void onlyWebAddressesBecomeLinks() {
        assertThat(Stream.of(
                        "javascript:alert(1)",
                        " JaVaScRiPt://a.org/%0Aalert(1)",
                        "data:text/html,x",
                        "//a.org",
                        "file:///a",
                        "http://",
                        null))
                .allMatch(url -> Links.safe(url).isEmpty());
        assertThat(Links.safe("https://a.org/é (\"b\")?c=1&d")).contains("https://a.org/%C3%A9%20%28%22b%22%29?c=1&d");
        assertThat(Links.host("https://bank.org@WWW.Other.org:8080/a")).contains("other.org");
    }

    @Test
    void noCellIsAFormula() {
        StringWriter out = new StringWriter();

        new CsvTable(out, "a", "b", "c", "d", "e").row("=1+1", "\t@SUM(A1)", "x;-2+3", -2.5, null);

        assertThat(out.toString().lines()).containsExactly("a,b,c,d,e", "'=1+1,' @SUM(A1),x;'-2+3,-2.5,");
    }

    @Test
    void nothingControlsATerminal() {
        assertThat(TerminalText.of("a\u001B[2Jb\r\u009Bc\u202Ed😀")).isEqualTo("a[2Jb cd😀");
        assertThat(JsonText.object(json -> json.writeStringField("a", "\u009B😀")))
                .isEqualTo("{\"a\":\"\\u009b😀\"}");
    }

    @Test
    void geoJsonPutsLongitudeFirst() throws IOException {
        StringWriter out = new StringWriter();
        try (GeoJson features = new GeoJson(out)) {
            features.point(18.5, -72.3, json -> json.writeStringField("name", "a"));
            features.unplaced(json -> {});
        }

        assertThat(new com.fasterxml.jackson.databind.ObjectMapper()
                        .readTree(out.toString())
                        .findValues("geometry"))
                .map(Object::toString)
                .containsExactly("{\"type\":\"Point\",\"coordinates\":[-72.3,18.5]}", "null");
    }
}
