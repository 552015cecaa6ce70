package dev.sitrep.internal.formats.warc;

import dev.sitrep.internal.formats.feed.XmlFeed;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.UnreadableException;
import dev.sitrep.internal.formats.page.PageReader;
import dev.sitrep.internal.formats.pdf.PdfReader;
import dev.sitrep.internal.formats.plain.PlainTextReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.MessageBody;
import org.netpreserve.jwarc.WarcConversion;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcTargetRecord;

/** Reads the pages, feeds, PDFs and texts in a web archive. What states no time of its own takes that of its capture. */
public final class WarcReader {
    private interface Content {
        void read(InputStream in, Intake intake) throws IOException;
    }

    private static final Map<String, Content> READERS = Map.of(
            "text/html", PageReader::read,
            "application/xhtml+xml", PageReader::read,
            "application/rss+xml", XmlFeed::read,
            "application/atom+xml", XmlFeed::read,
            "application/pdf", PdfReader::read,
            "text/plain", PlainTextReader::read);

    private final Intake intake;
    private final Map<String, Integer> passedOver = new TreeMap<>();

    private WarcReader(Intake intake) {
        this.intake = intake;
    }

    public static void read(InputStream in, Intake intake) throws IOException {
        new WarcReader(intake).read(in);
    }

    private void read(InputStream in) throws IOException {
        try (org.netpreserve.jwarc.WarcReader archive = new org.netpreserve.jwarc.WarcReader(in)) {
            for (long number = 1; ; number++) {
                intake.at("record " + number);
                Optional<WarcRecord> record = next(archive);
                if (record.isEmpty()) {
                    break;
                }
                try {
                    take(record.get());
                } catch (IOException e) {
                    intake.reject(e);
                } catch (IllegalArgumentException | java.time.DateTimeException | java.util.NoSuchElementException e) {
                    intake.reject(new UnreadableException("the record's headers are damaged", e));
                }
            }
        }
        if (!passedOver.isEmpty()) {
            intake.at("");
            intake.warn("captures that are no documents were not read: "
                    + passedOver.entrySet().stream()
                            .map(kind -> kind.getValue() + " " + kind.getKey())
                            .collect(Collectors.joining(", ")));
        }
    }

    private static Optional<WarcRecord> next(org.netpreserve.jwarc.WarcReader archive) throws UnreadableException {
        try {
            return archive.next();
        } catch (IOException | IllegalArgumentException e) {
            throw e instanceof UnreadableException known
                    ? known
                    : new UnreadableException("the archive is damaged or cut short", e);
        }
    }

    private void take(WarcRecord record) throws IOException {
        if (record instanceof WarcResponse response
                && response.contentType().base().equals(MediaType.HTTP)) {
            HttpResponse http = response.http();
            if (http.status() == 200) {
                take(response, http.contentType(), http.bodyDecoded());
            } else {
                passedOver.merge("of status " + http.status(), 1, Integer::sum);
            }
        } else if (record instanceof WarcResource || record instanceof WarcConversion) {
            take((WarcTargetRecord) record, record.contentType(), record.body());
        }
    }

    private void take(WarcTargetRecord record, MediaType type, MessageBody body) throws IOException {
        String kind = type.base().toString().toLowerCase(Locale.ROOT);
        String address = Objects.requireNonNullElse(record.target(), "");
        Content reader = READERS.get(kind);
        if (reader == null || address.startsWith("metadata:") || address.endsWith("/robots.txt")) {
            passedOver.merge(kind, 1, Integer::sum);
            return;
        }
        String charset = type.parameters().get("charset");
        intake.fetched(
                address,
                charset != null && Charset.isSupported(charset) ? Charset.forName(charset) : null,
                record.date());
        reader.read(body.stream(), intake);
    }
}
