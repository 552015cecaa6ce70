package dev.sitrep.internal.lab.trec;

import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.lab.stats.Interval;
import java.util.List;

/** The track's measures as tables. A run scores 0 on an event for which it has no update. */
public final class TrecTables {
    private static final int DECIMALS = 4;

    private TrecTables() {}

    /** A row for each run, with a confidence interval over the events. */
    public static Table means(List<RunFile.Run> runs, List<JudgedEvent> events) {
        Table table = table("trec-runs", "events", "H (95% interval)");
        for (RunFile.Run run : runs) {
            List<TrecScore> scores = events.stream()
                    .map(event -> TrecScorer.scoreRun(event, run.on(event)))
                    .toList();
            String h = Interval.bootstrap(scores, TrecScore::h).format(DECIMALS);
            addRow(table, run, String.valueOf(events.size()), TrecScore.mean(scores), h);
        }
        return table;
    }

    public static Table byEvent(List<RunFile.Run> runs, List<JudgedEvent> events) {
        Table table = table("trec-events", "event", "H");
        for (RunFile.Run run : runs) {
            for (JudgedEvent event : events) {
                TrecScore score = TrecScorer.scoreRun(event, run.on(event));
                addRow(table, run, event.id(), score, Table.number(score.h(), DECIMALS));
            }
        }
        return table;
    }

    private static Table table(String name, String events, String h) {
        return new Table(
                name,
                "run",
                events,
                "updates",
                "expected gain",
                "with latency",
                "comprehensiveness",
                "with latency",
                h);
    }

    private static void addRow(Table table, RunFile.Run run, String events, TrecScore score, String h) {
        table.row(
                run.name(),
                events,
                Table.number(score.updates(), 1),
                Table.number(score.expectedGain(), DECIMALS),
                Table.number(score.latencyGain(), DECIMALS),
                Table.number(score.comprehensiveness(), DECIMALS),
                Table.number(score.latencyComprehensiveness(), DECIMALS),
                h);
    }
}
