package dev.sitrep.internal.formats.timeline;

import dev.sitrep.Sentence;
import dev.sitrep.Update;
import dev.sitrep.internal.formats.output.CsvTable;
import java.io.PrintWriter;
import java.util.List;

/** Updates as a spreadsheet, with the columns of their JSON form. */
public final class UpdateCsv implements UpdateWriter {
    private final CsvTable table;

    public UpdateCsv(PrintWriter out) {
        table = new CsvTable(
                out, "time", "text", "document", "sentence", "start", "end", "salience", "url", "source", "published");
    }

    @Override
    public void write(List<Update> batch) {
        for (Update update : batch) {
            Sentence sentence = update.sentence();
            table.row(
                    update.time(),
                    update.text(),
                    update.document(),
                    sentence.index(),
                    sentence.start(),
                    sentence.end(),
                    UpdateJson.rounded(update.salience()),
                    update.url(),
                    update.source(),
                    update.published());
        }
    }
}
