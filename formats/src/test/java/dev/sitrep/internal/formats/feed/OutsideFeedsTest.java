package dev.sitrep.internal.formats.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sitrep.Document;
import dev.sitrep.internal.formats.DocumentReader;
import dev.sitrep.internal.formats.Reading;
import dev.sitrep.internal.formats.html.HtmlText;
import dev.sitrep.internal.formats.input.ReadSettings;
import dev.sitrep.internal.formats.json.DocumentJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Test;

/** The test feeds of feedparser, each of which states what is expected of it, and those of ROME. */
class OutsideFeedsTest {
    private static final Path DATA = Path.of(System.getProperty("sitrep.data"), "data", "formats");
    private static final Pattern ENTRY = Pattern.compile("<(?:\\w+:)?(?:item|entry)[\\s>/]|\"items\"");
    private static final Pattern EXPECTED = Pattern.compile(
            "entries\\[0]\\['(title|link|published_parsed|updated_parsed|created_parsed)'] == (?:entries\\S+ == )?(?:'(.*?)'(?: and|$)|\\((.*?)\\))",
            Pattern.MULTILINE);

    /** These expect an address or a charset from HTTP, which a file does not have. */
    private static final Set<String> EXCEPTIONS = Set.of(
            "http_item_link_base_content_location.xml",
            "http_item_link_base_docuri.xml",
            "http_text_xml_charset_2.xml");

    @Test
    void everyFeedOfFeedparserWithEntriesIsReadAsItExpects() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "needs the data folder");
        Map<String, String> wrong = new TreeMap<>();
        int feeds = 0;
        try (TarArchiveInputStream tar = new TarArchiveInputStream(
                new GZIPInputStream(Files.newInputStream(DATA.resolve("feedparser.tar.gz"))))) {
            for (TarArchiveEntry file = tar.getNextEntry(); file != null; file = tar.getNextEntry()) {
                byte[] bytes = tar.readAllBytes();
                String text = new String(bytes, StandardCharsets.UTF_8).replace("\0", "");
                if (ENTRY.matcher(text).find()) {
                    feeds++;
                    String name = file.getName().replaceAll(".*/", "");
                    fault(name, bytes, text).ifPresent(fault -> wrong.put(name, fault));
                }
            }
        }

        assertThat(feeds).isEqualTo(552);
        assertThat(wrong).containsOnlyKeys(EXCEPTIONS);
    }

    @Test
    void everyEntryInTheFeedsOfRomeIsRead() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "needs the data folder");
        try (Stream<Path> files = Files.walk(DATA.resolve("rome"))) {
            assertThat(files.filter(file -> file.getFileName().toString().matches("(?!opml).*\\.xml"))
                            .toList())
                    .hasSize(26)
                    .allSatisfy(file -> {
                        String text = Files.readString(file, StandardCharsets.ISO_8859_1);
                        List<Document> entries = new DocumentReader().readAll(file);

                        assertThat(entries)
                                .hasSize((int) ENTRY.matcher(text).results().count());
                        assertThat(entries)
                                .filteredOn(entry -> !entry.text().isEmpty())
                                .allMatch(entry -> entry.title() != null && entry.url() != null);
                    });
        }
    }

    private static Optional<String> fault(String name, byte[] bytes, String text) {
        Reading feed = Reading.of(name, bytes, ReadSettings.DEFAULT.skippingBad());
        if (feed.documents().isEmpty() || feed.skipped() > 0) {
            return Optional.of(feed.warnings().toString());
        }
        Document entry = feed.documents().get(0);
        for (Matcher expected = EXPECTED.matcher(text); expected.find(); ) {
            String value = expected.group(2);
            boolean met = switch (expected.group(1)) {
                // Feedparser leaves a title's markup in, where Sitrep gives the text.
                case "title" ->
                    value.equals(entry.title()) || HtmlText.of(value).equals(entry.title());
                case "link" -> value.equals(entry.url());
                default -> Arrays.asList(entry.time(), entry.modified()).contains(time(expected.group(3)));
            };
            if (!met) {
                return Optional.of(expected.group() + ", but read " + DocumentJson.write(entry));
            }
        }
        return Optional.empty();
    }

    private static Instant time(String tuple) {
        int[] part = Stream.of(tuple.split(", ")).mapToInt(Integer::parseInt).toArray();
        return LocalDateTime.of(part[0], part[1], part[2], part[3], part[4], part[5])
                .toInstant(ZoneOffset.UTC);
    }
}
