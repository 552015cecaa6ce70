package dev.sitrep.internal.formats.figures;

import dev.sitrep.Figure;
import dev.sitrep.internal.figures.History;
import dev.sitrep.internal.figures.History.Standing;
import dev.sitrep.internal.formats.output.TerminalText;
import java.io.PrintWriter;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Figures for people: the best of each kind with its sentence, then how each developed. */
public final class FigureText {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final String INDENT = " ".repeat(12);
    private static final int WIDTH = 100;
    private static final int MOST_RIVALS = 4;

    private FigureText() {}

    public static void write(List<History> histories, PrintWriter out) {
        if (histories.isEmpty()) {
            return;
        }
        out.println("Current figures (times are UTC)");
        histories.forEach(history -> current(history, out));
        histories.forEach(history -> past(history, out));
    }

    private static void current(History history, PrintWriter out) {
        Figure best = history.best();
        out.println();
        out.println(TerminalText.of(String.format(Locale.ROOT, "  %-10s%s", title(history), counted(best))));
        wrap("\"" + best.text() + "\"", out);
        wrap(TIME.format(best.time()) + ", " + credit(best), out);
        List<Figure> rivals = history.rivals();
        if (!rivals.isEmpty()) {
            wrap(
                    "Sources disagree: "
                            + rivals.subList(Math.max(0, rivals.size() - MOST_RIVALS), rivals.size()).stream()
                                    .map(rival -> rival.amount() + " ("
                                            + Objects.requireNonNullElseGet(rival.attribution(), () -> publisher(rival))
                                            + ")")
                                    .collect(Collectors.joining("; ")),
                    out);
        }
    }

    /** Each change of the best figure, and the first report of each figure that contradicted it. */
    private static void past(History history, PrintWriter out) {
        out.println();
        out.println(title(history) + ": history");
        Map<Figure, Figure> disputed = new HashMap<>();
        history.disagreements().forEach(pair -> disputed.putIfAbsent(pair.other(), pair.best()));
        Set<Long> shown = new HashSet<>();
        int left = 0;
        for (History.Entry entry : history.entries()) {
            Figure figure = entry.figure();
            Figure rival = disputed.get(figure);
            if (!entry.standing().becameBest() && (rival == null || !shown.add(figure.value()))) {
                left++;
                continue;
            }
            String note = entry.standing() == Standing.REVISED_DOWN
                    ? "revised down"
                    : rival == null ? "" : "disagrees with " + rival.amount();
            out.println(TerminalText.of(String.format(
                    Locale.ROOT,
                    "  %s  %-24s  %-33s  %s",
                    TIME.format(figure.time()),
                    counted(figure),
                    note,
                    credit(figure))));
        }
        if (left > 0) {
            out.printf(
                    Locale.ROOT,
                    "  and %,d more: repeats, old figures and counts for one place or group (see --format csv)%n",
                    left);
        }
    }

    private static String title(History history) {
        String label = history.kind().label();
        return label.substring(0, 1).toUpperCase(Locale.ROOT) + label.substring(1);
    }

    private static String counted(Figure figure) {
        return figure.amount()
                + (figure.group() == null ? "" : " " + figure.group())
                + (figure.place() == null ? "" : " in " + figure.place());
    }

    private static String credit(Figure figure) {
        return (figure.attribution() == null ? "" : figure.attribution() + ", in ")
                + (figure.source() == null ? "" : figure.source() + " ") + "[" + figure.document() + "]";
    }

    private static String publisher(Figure figure) {
        return Objects.requireNonNullElse(figure.source(), figure.document());
    }

    private static void wrap(String text, PrintWriter out) {
        StringBuilder line = new StringBuilder();
        for (String word : TerminalText.of(text).split(" ", -1)) {
            if (!line.isEmpty() && INDENT.length() + line.length() + word.length() >= WIDTH) {
                out.println(INDENT + line);
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(word);
        }
        out.println(INDENT + line);
    }
}
