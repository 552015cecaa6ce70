package dev.sitrep.internal.formats.report;

import dev.sitrep.Brief;
import dev.sitrep.Document;
import dev.sitrep.Figure;
import dev.sitrep.internal.figures.Figures;
import dev.sitrep.internal.figures.History;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Puts the histories of an event's figures in a report's terms. */
final class KeyFigures {
    private static final int MOST_REMARKS = 2;

    /** A longer history leaves out the figures that only repeat an earlier one. */
    private static final int MOST_WITH_REPEATS = 12;

    private final Coverage coverage;
    private final Figures figures;
    private final Citations citations;

    KeyFigures(Coverage coverage, Figures figures, Citations citations) {
        this.coverage = coverage;
        this.figures = figures;
        this.citations = citations;
    }

    /** The current figures are read first, so their sources are numbered first. */
    List<Report.KeyFigure> all() {
        figures.histories().forEach(history -> quote(history.best()));
        return figures.histories().stream().map(this::keyFigure).toList();
    }

    /** The best figures that differ from what documents up to {@code since} had made them. */
    List<Report.Move> movesAfter(Instant since) {
        Figures then = figures.only(figure -> !figure.time().isAfter(since));
        List<Report.Move> moves = new ArrayList<>();
        for (History history : figures.histories()) {
            Figure now = history.best();
            Figure before = then.best(history.kind());
            if (before == null || before.value() != now.value()) {
                String change = before == null
                        ? "the first figure"
                        : (now.value() > before.value() ? "up from " : "down from ") + amount(before);
                moves.add(new Report.Move(label(history) + ": " + amount(now) + ", " + change, quote(now)));
            }
        }
        return moves;
    }

    /** The sentence that gives the current figure of the gravest kind. */
    Optional<Brief.Citation> leading() {
        return figures.histories().stream()
                .findFirst()
                .map(History::best)
                .map(best -> new Brief.Citation(document(best), best.sentence(), 0));
    }

    static String amount(Figure figure) {
        return figure.amount() + (figure.group() == null ? "" : " " + figure.group());
    }

    private Report.KeyFigure keyFigure(History history) {
        boolean crowded = history.totals().size() > MOST_WITH_REPEATS;
        List<Report.Count> reported = history.entries().stream()
                .filter(entry -> entry.figure().equals(history.best()) || isShown(entry.standing(), crowded))
                .map(this::count)
                .toList();
        Report.Count current = history.entries().stream()
                .filter(entry -> entry.figure().equals(history.best()))
                .map(this::count)
                .findFirst()
                .orElseThrow();
        return new Report.KeyFigure(label(history), current, reported, remarks(history));
    }

    private static boolean isShown(History.Standing standing, boolean crowded) {
        return crowded ? standing.becameBest() || standing == History.Standing.DISPUTES : standing.isTotal();
    }

    private List<String> remarks(History history) {
        List<String> remarks = new ArrayList<>();
        List<String> disputes = latest(history.disagreements()).stream()
                .map(pair -> amount(pair.best()) + " versus " + amount(pair.other()) + " ("
                        + citations.dayOf(pair.time()) + ")")
                .toList();
        if (!disputes.isEmpty()) {
            remarks.add("Estimates disagreed: " + String.join("; ", disputes) + ".");
        }
        List<String> revisions = latest(history.totals().stream()
                        .filter(entry -> entry.standing() == History.Standing.REVISED_DOWN)
                        .toList())
                .stream()
                .map(entry -> amount(entry.figure()) + " ("
                        + citations.dayOf(entry.figure().time()) + ")")
                .toList();
        if (!revisions.isEmpty()) {
            remarks.add("Revised down to " + String.join(" and ", revisions) + ".");
        }
        return remarks;
    }

    private static <T> List<T> latest(List<T> items) {
        return items.subList(Math.max(0, items.size() - MOST_REMARKS), items.size());
    }

    private Report.Count count(History.Entry entry) {
        Figure figure = entry.figure();
        String who = Optional.ofNullable(figure.attribution())
                .or(() -> Wording.outlet(document(figure)))
                .map(name -> Wording.capitalised(name) + ", ")
                .orElse("");
        return new Report.Count(
                figure.time(),
                figure.value(),
                figure.qualifier().words(),
                Objects.toString(figure.group(), ""),
                who + citations.dayOf(figure.time()),
                standing(entry),
                quote(figure));
    }

    private static Report.Standing standing(History.Entry entry) {
        return switch (entry.standing()) {
            case BEST -> Report.Standing.BEST;
            case REVISED_DOWN -> Report.Standing.REVISED_DOWN;
            default -> Report.Standing.OTHER;
        };
    }

    private Report.Quote quote(Figure figure) {
        return citations.quote(figure.sentence(), document(figure));
    }

    private Document document(Figure figure) {
        return coverage.document(figure.document(), figure.time()).orElseThrow();
    }

    private static String label(History history) {
        return Wording.capitalised(history.kind().label());
    }
}
