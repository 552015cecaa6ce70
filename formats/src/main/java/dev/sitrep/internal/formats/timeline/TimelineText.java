package dev.sitrep.internal.formats.timeline;

import dev.sitrep.Update;
import dev.sitrep.internal.formats.output.Links;
import dev.sitrep.internal.formats.output.TerminalText;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A timeline for people: a heading a day, then each update with its time of publication and its source. */
public final class TimelineText implements UpdateWriter {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEEE d MMMM uuuu", Locale.ENGLISH);
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm'Z'", Locale.ENGLISH);
    private static final int WIDTH = 100;

    /** Within a batch, the order in which the sources wrote reads better than the order of salience. */
    private static final Comparator<Update> AS_WRITTEN = Comparator.comparing(Update::published)
            .thenComparing(Update::document)
            .thenComparingInt(update -> update.sentence().start());

    private final PrintWriter out;
    private @Nullable LocalDate day;

    public TimelineText(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void write(List<Update> batch) {
        for (Update update : batch.stream().sorted(AS_WRITTEN).toList()) {
            LocalDateTime time = LocalDateTime.ofInstant(update.published(), ZoneOffset.UTC);
            if (!time.toLocalDate().equals(day)) {
                out.println((day == null ? "" : System.lineSeparator()) + DAY.format(time));
                day = time.toLocalDate();
            }
            // A bare date is read as midnight, and showing that would claim more than the source said.
            String margin = time.toLocalTime().equals(LocalTime.MIDNIGHT) ? "  - " : "  " + CLOCK.format(time) + "  ";
            wrap(margin, TerminalText.of(update.text() + " [" + source(update) + "]"));
        }
    }

    private static String source(Update update) {
        return Optional.ofNullable(update.source())
                .or(() -> Links.host(update.url()))
                .orElse(update.document());
    }

    private void wrap(String margin, String text) {
        StringBuilder line = new StringBuilder(margin);
        for (String word : text.split(" +")) {
            if (line.length() > margin.length() && line.length() + word.length() > WIDTH) {
                out.println(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(margin.length()));
            }
            line.append(word).append(' ');
        }
        out.println(line.toString().stripTrailing());
    }
}
