package dev.sitrep.internal.formats.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which no spreadsheet takes a source's text for a formula. Each row is flushed; nothing is closed. */
public final class CsvTable {
    /** A spreadsheet that splits on semicolons starts a cell after each one, whatever the quotes. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\h\"]*+[-=+@\uFF0D\uFF1D\uFF0B\uFF20])");

    private final CsvWriter csv;

    public CsvTable(Writer out, String... header) {
        csv = CsvWriter.builder().autoFlush(true).build(out);
        csv.writeRecord(header);
        flush();
    }

    /** Numbers are written as numbers and null as an empty cell. Text that starts like a formula gets a leading apostrophe. */
    public void row(@Nullable Object... cells) {
        csv.writeRecord(Arrays.stream(cells).map(CsvTable::cell).toList());
        flush();
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue())
                    ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
                    : "";
        }
        return value == null
                ? ""
                : FORMULA.matcher(TerminalText.of(value.toString())).replaceAll("$1'");
    }

    private void flush() {
        try {
            csv.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
