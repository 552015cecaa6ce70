package dev.sitrep.internal.server.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Which documents concern which event. Those still pending are the event's durable queue. */
public final class Matches {
    private final Database database;

    /**
     * A document that concerns an event.
     *
     * @param document its place in the order of arrival
     * @param due the time that decides its batch
     */
    public record Match(long document, String id, Instant time, Instant due) {}

    Matches(Database database) {
        this.database = database;
    }

    /** Records that the documents up to {@code scanned} have been tested, and which of them matched. */
    public void add(long event, List<Match> matches, long scanned) {
        database.write(handle -> {
            for (Match match : matches) {
                handle.execute(
                        "INSERT INTO matches (event, document, due) VALUES (?, ?, ?)",
                        event,
                        match.document(),
                        match.due().toEpochMilli());
            }
            return handle.execute(
                    "UPDATE events SET scanned = ?, version = version + ? WHERE id = ?",
                    scanned,
                    matches.size(),
                    event);
        });
    }

    /** When the earliest pending document is due. */
    public Optional<Instant> firstPending(long event) {
        return due(event, true, Long.MIN_VALUE, 0);
    }

    /** When the document that is {@code skip} places after {@code from} is due, if there are that many. */
    public Optional<Instant> due(long event, boolean onlyPending, long fromMillis, int skip) {
        return database.first(
                row -> Instant.ofEpochMilli(row.getLong(1)),
                "SELECT due FROM matches WHERE event = ? AND due >= ?" + pending(onlyPending)
                        + " ORDER BY due LIMIT 1 OFFSET ?",
                event,
                fromMillis,
                skip);
    }

    /** The documents due in [from, until), in milliseconds since the epoch, and in no particular order. */
    public List<Match> between(long event, boolean onlyPending, long fromMillis, long untilMillis) {
        return database.list(
                row -> new Match(
                        row.getLong("seq"),
                        row.getString("id"),
                        Instant.parse(row.getString("time")),
                        Instant.ofEpochMilli(row.getLong("due"))),
                "SELECT seq, id, time, due FROM matches JOIN documents ON seq = document"
                        + " WHERE event = ? AND due >= ? AND due < ?" + pending(onlyPending),
                event,
                fromMillis,
                untilMillis);
    }

    /** Takes the documents due before {@code until} off the queue, and puts all later ones on it. */
    public void settle(long event, Instant until) {
        long millis = until.toEpochMilli();
        database.execute("UPDATE matches SET pending = 0 WHERE event = ? AND pending = 1 AND due < ?", event, millis);
        database.execute("UPDATE matches SET pending = 1 WHERE event = ? AND pending = 0 AND due >= ?", event, millis);
    }

    /** Takes the given documents off the queue. */
    public void settle(long event, List<Match> matches) {
        for (Match match : matches) {
            database.execute(
                    "UPDATE matches SET pending = 0 WHERE event = ? AND document = ?", event, match.document());
        }
    }

    public long count(long event) {
        return database.number("SELECT count(*) FROM matches WHERE event = ?", event);
    }

    /** The documents that were due last, newest first. */
    public List<Long> latest(long event, int most) {
        return database.list(
                row -> row.getLong(1),
                "SELECT document FROM matches WHERE event = ? ORDER BY due DESC, document DESC LIMIT ?",
                event,
                most);
    }

    /** SQLite uses the partial index only if the query spells out its condition. */
    private static String pending(boolean only) {
        return only ? " AND pending = 1" : "";
    }
}
