package dev.sitrep.internal.server.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The webhooks. Each is a cursor on its event's timeline, so nothing has to be queued for it. */
public final class Webhooks {
    private final Database database;

    /**
     * An address that hears of an event's updates.
     *
     * @param delivered the last update that it acknowledged
     * @param failures how many attempts in a row have failed
     */
    public record Webhook(
            long id,
            long event,
            String url,
            String secret,
            long delivered,
            int failures,
            @Nullable String problem) {}

    Webhooks(Database database) {
        this.database = database;
    }

    /** Adds one that hears of the updates from now on. */
    public Webhook add(long event, String url, String secret) {
        return database.write(handle ->
                database.first(Webhooks::read, """
                        INSERT INTO webhooks (event, url, secret, delivered)
                        VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM updates WHERE event = ?))
                        RETURNING *""", event, url, secret, event).orElseThrow());
    }

    public void delete(long id) {
        database.execute("DELETE FROM webhooks WHERE id = ?", id);
    }

    public long failing() {
        return database.number("SELECT count(*) FROM webhooks WHERE failures > 0");
    }

    public List<Webhook> of(long event) {
        return database.list(Webhooks::read, "SELECT * FROM webhooks WHERE event = ? ORDER BY id", event);
    }

    /** Those that are not at the end of their timeline, and not waiting to try again. */
    public List<Webhook> due(Instant now) {
        return database.list(Webhooks::read, """
                SELECT * FROM webhooks
                WHERE next_attempt <= ? AND delivered <> (SELECT coalesce(max(id), 0) FROM updates WHERE event = webhooks.event)
                ORDER BY failures, id""", now.toEpochMilli());
    }

    public void delivered(long id, long update) {
        database.execute("UPDATE webhooks SET delivered = ?, failures = 0, problem = NULL WHERE id = ?", update, id);
    }

    public void failed(long id, Instant next, String problem) {
        database.execute(
                "UPDATE webhooks SET next_attempt = ?, failures = failures + 1, problem = ? WHERE id = ?",
                next.toEpochMilli(),
                problem,
                id);
    }

    private static Webhook read(ResultSet row) throws SQLException {
        return new Webhook(
                row.getLong("id"),
                row.getLong("event"),
                row.getString("url"),
                row.getString("secret"),
                row.getLong("delivered"),
                row.getInt("failures"),
                row.getString("problem"));
    }
}
