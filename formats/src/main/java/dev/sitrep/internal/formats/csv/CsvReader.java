package dev.sitrep.internal.formats.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.sitrep.internal.formats.input.Columns;
import dev.sitrep.internal.formats.input.Decoding;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.Limits;
import dev.sitrep.internal.formats.input.UnreadableException;
import dev.sitrep.internal.formats.table.TableRows;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table of text whose separator is a comma, semicolon, tab or bar: whichever makes the best header. */
public final class CsvReader {
    private static final String SEPARATORS = ",;\t|";
    private static final int HEAD = 1 << 14;

    private CsvReader() {}

    /** Whether the first line names the text and another field, which no prose does. */
    public static boolean startsWithHeader(String head, Columns columns) {
        String line = head.lines().findFirst().orElse("");
        return SEPARATORS.chars().anyMatch(separator -> TableRows.fieldsIn(split(line, (char) separator), columns) > 1);
    }

    public static void read(InputStream in, Intake intake) throws IOException {
        BufferedReader text = new BufferedReader(Decoding.reader(in, intake.encoding()));
        Columns columns = intake.settings().columns();
        text.mark(HEAD + 2);
        String head = head(text, columns);
        text.reset();
        TableRows rows = new TableRows(intake);
        Iterator<CsvRecord> records = de.siegmar.fastcsv.reader.CsvReader.builder()
                .fieldSeparator(separator(head, columns))
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(true)
                .maxBufferSize(Limits.RECORD)
                .build(
                        CsvRecordHandler.of(
                                handler -> handler.maxFieldSize(Limits.RECORD).maxRecordSize(Limits.RECORD)),
                        text)
                .iterator();
        for (CsvRecord record = next(records, intake); record != null; record = next(records, intake)) {
            rows.add("line " + record.getStartingLineNumber(), record.getFields());
        }
        rows.finish();
    }

    /** Reads as far as the header, and no further, so that a pipe is not kept waiting. */
    private static String head(BufferedReader text, Columns columns) throws IOException {
        StringBuilder head = new StringBuilder();
        int lineStart = 0;
        for (int c = text.read(); c >= 0; c = text.read()) {
            head.append((char) c);
            boolean lineEnd = c == '\n' || c == '\r';
            if (head.length() > HEAD || (lineEnd && startsWithHeader(head.substring(lineStart), columns))) {
                break;
            }
            lineStart = lineEnd ? head.length() : lineStart;
        }
        return head.toString();
    }

    private static char separator(String head, Columns columns) {
        List<String> lines = head.lines().filter(line -> !line.isBlank()).toList();
        Comparator<Character> byFields = Comparator.comparingInt(separator -> lines.stream()
                .mapToInt(line -> TableRows.fieldsIn(split(line, separator), columns))
                .max()
                .orElse(0));
        return SEPARATORS
                .chars()
                .mapToObj(separator -> (char) separator)
                .max(byFields.thenComparingInt(separator ->
                        lines.isEmpty() ? 0 : split(lines.get(0), separator).size()))
                .orElseThrow();
    }

    private static List<String> split(String line, char separator) {
        return List.of(line.split(Pattern.quote(String.valueOf(separator))));
    }

    private static @Nullable CsvRecord next(Iterator<CsvRecord> records, Intake intake) throws IOException {
        try {
            return records.hasNext() ? records.next() : null;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            String cause =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            Matcher line = Pattern.compile("line (\\d+)").matcher(e.getMessage() + " " + cause);
            intake.at(line.find() ? line.group() : "line 1");
            if (cause.contains("fields")) {
                throw new UnreadableException("the row has more cells than a spreadsheet's limit of 16,384", e);
            }
            throw cause.contains("maximum")
                    ? Limits.tooLarge(Limits.RECORD)
                    : new UnreadableException(
                            "a double quote is unclosed or out of place; inside a quoted cell, write it twice", e);
        }
    }
}
