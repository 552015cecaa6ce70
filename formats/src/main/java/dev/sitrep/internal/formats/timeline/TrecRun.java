package dev.sitrep.internal.formats.timeline;

import dev.sitrep.Update;
import dev.sitrep.internal.formats.output.TerminalText;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Updates as a run of the TREC Temporal Summarization track: {@code topic team run document sentence time confidence}. */
public final class TrecRun implements UpdateWriter {
    private final PrintWriter out;
    private final String prefix;

    public TrecRun(PrintWriter out, String topic, String run) {
        this.out = out;
        this.prefix = column(topic) + " sitrep " + column(run);
    }

    @Override
    public void write(List<Update> batch) {
        for (Update update : batch) {
            out.printf(
                    Locale.ROOT,
                    "%s %s %d %d %.4f\n",
                    prefix,
                    column(update.document()),
                    update.sentence().index(),
                    update.time().getEpochSecond(),
                    update.salience());
        }
    }

    /** The format has no quoting, so a space would shift the columns. */
    private static String column(String text) {
        return TerminalText.of(text).replace(" ", "%20");
    }
}
