package dev.sitrep.internal.formats;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.sitrep.Document;
import dev.sitrep.internal.formats.json.DocumentJson;
import dev.sitrep.internal.formats.output.Escape;
import dev.sitrep.internal.formats.output.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.poi.xwpf.usermodel.XWPFDocument;

/** Writes articles in each format that is read. An article has a title, a time and one paragraph. */
enum Sample {
    JSONL,
    JSON,
    CSV,
    TSV,
    XLSX,
    RSS,
    ATOM,
    FEED_JSON,
    WARC,
    HTML,
    PDF,
    DOCX,
    TXT;

    String fileName() {
        return "news." + name().toLowerCase(Locale.ROOT).replace('_', '.');
    }

    boolean holdsMany() {
        return compareTo(HTML) < 0;
    }

    byte[] write(List<Document> articles) throws IOException {
        Document first = articles.get(0);
        return switch (this) {
            case JSONL -> utf8(each(articles, DocumentJson::write, "\n"));
            case JSON -> utf8("[\n" + each(articles, DocumentJson::write, ",\n") + "]");
            case CSV -> table(articles, ',');
            case TSV -> table(articles, '\t');
            case XLSX -> workbook(articles);
            case RSS -> utf8("<rss version='2.0'><channel>" + each(articles, Sample::item, "\n") + "</channel></rss>");
            case ATOM ->
                utf8("<feed xmlns='http://www.w3.org/2005/Atom'>" + each(articles, Sample::entry, "\n") + "</feed>");
            case FEED_JSON ->
                utf8("{\"version\": \"https://jsonfeed.org/version/1.1\", \"items\": ["
                        + each(articles, Sample::jsonItem, ",") + "]}");
            case WARC ->
                utf8(each(articles, article -> capture("200 OK", "text/html; charset=utf-8", page(article)), ""));
            case HTML -> utf8(page(first));
            case PDF -> pdf(first);
            case DOCX -> word(first);
            case TXT -> utf8(first.text() + "\n");
        };
    }

    static String capture(String status, String type, String body) {
        String http = "HTTP/1.1 " + status + "\r\nContent-Type: " + type + "\r\n\r\n" + body;
        return "WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.org/a\r\nWARC-Date: 2021-06-01T00:00:00Z\r\n"
                + "Content-Type: application/http; msgtype=response\r\nContent-Length: " + utf8(http).length
                + "\r\n\r\n" + http + "\r\n\r\n";
    }

    private static String page(Document article) {
        return "<html><head><title>%s</title><meta property='article:published_time' content='%s'></head><body><p>%s</p></body></html>"
                .formatted(Escape.html(article.title()), article.time(), Escape.html(article.text()));
    }

    private static String item(Document article) {
        return "<item><title>%s</title><pubDate>%s</pubDate><description>%s</description></item>"
                .formatted(
                        Escape.html(article.title()),
                        DateTimeFormatter.RFC_1123_DATE_TIME.format(
                                article.time().atOffset(ZoneOffset.ofHours(-5))),
                        Escape.html(Escape.html(article.text())));
    }

    private static String entry(Document article) {
        return "<entry><title>%s</title><published>%s</published><content type='text'>%s</content></entry>"
                .formatted(Escape.html(article.title()), article.time(), Escape.html(article.text()));
    }

    private static String jsonItem(Document article) {
        return JsonText.object(json -> {
            json.writeStringField("title", article.title());
            json.writeStringField("date_published", article.time().toString());
            json.writeStringField("content_html", "<p>" + Escape.html(article.text()));
        });
    }

    private static byte[] table(List<Document> articles, char separator) throws IOException {
        StringWriter out = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(out)) {
            csv.writeRecord("Headline", "Published", "Body");
            articles.forEach(
                    article -> csv.writeRecord(article.title(), article.time().toString(), article.text()));
        }
        return utf8(out.toString());
    }

    private static byte[] workbook(List<Document> articles) throws IOException {
        try (XSSFWorkbook book = new XSSFWorkbook()) {
            CellStyle shortDate = book.createCellStyle();
            shortDate.setDataFormat(book.createDataFormat().getFormat("m/d/yy"));
            Sheet sheet = book.createSheet();
            Row header = sheet.createRow(2);
            List.of("title", "date", "content")
                    .forEach(name ->
                            header.createCell(header.getPhysicalNumberOfCells()).setCellValue(name));
            for (Document article : articles) {
                Row row = sheet.createRow(sheet.getLastRowNum() + 1);
                row.createCell(0).setCellValue(article.title());
                row.createCell(1).setCellValue(LocalDateTime.ofInstant(article.time(), ZoneOffset.UTC));
                row.getCell(1).setCellStyle(shortDate);
                row.createCell(2).setCellValue(article.text());
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            book.write(bytes);
            return bytes.toByteArray();
        }
    }

    private static byte[] pdf(Document article) throws IOException {
        try (PDDocument pdf = new PDDocument();
                InputStream font = PDDocument.class.getResourceAsStream(
                        "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            pdf.addPage(new PDPage());
            pdf.getDocumentInformation().setTitle(article.title());
            pdf.getDocumentInformation()
                    .setCreationDate(GregorianCalendar.from(article.time().atZone(ZoneOffset.UTC)));
            try (PDPageContentStream page = new PDPageContentStream(pdf, pdf.getPage(0))) {
                page.beginText();
                page.setFont(PDType0Font.load(pdf, font), 5);
                page.newLineAtOffset(20, 700);
                page.showText(article.text());
                page.endText();
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            pdf.save(bytes);
            return bytes.toByteArray();
        }
    }

    private static byte[] word(Document article) throws IOException {
        try (XWPFDocument word = new XWPFDocument()) {
            word.getProperties().getCoreProperties().setTitle(article.title());
            word.getProperties().getCoreProperties().setCreated(Optional.of(Date.from(article.time())));
            word.createParagraph().createRun().setText(article.text());
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            word.write(bytes);
            return bytes.toByteArray();
        }
    }

    private static String each(List<Document> articles, Function<Document, String> form, String separator) {
        return articles.stream().map(form).collect(Collectors.joining(separator));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
