package dev.sitrep.internal.server.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The feeds, with their health and the entries already taken from each. */
public final class Feeds {
    private final Database database;

    /** What to remember of a feed's content: the digests of the entries taken, and the validators for the next request. */
    public record Reading(
            Set<String> entries,
            @Nullable String title,
            @Nullable String etag,
            @Nullable String lastModified) {}

    Feeds(Database database) {
        this.database = database;
    }

    /** Adds a feed, unless one with its address is there. */
    public Optional<Feed> add(Feed.Settings feed) {
        return database.write(handle -> database.first(
                Feeds::read,
                """
                INSERT INTO feeds (url, title, every, articles, zone) VALUES (?, nullif(?, ''), ?, ?, nullif(?, ''))
                ON CONFLICT DO NOTHING RETURNING *""",
                feed.url(),
                Objects.toString(feed.title(), ""),
                feed.every().toSeconds(),
                feed.articles(),
                Objects.toString(feed.zone(), "")));
    }

    /** Changes all but the address, and has the feed read again at once. */
    public void edit(long id, Feed.Settings feed) {
        database.execute(
                """
                UPDATE feeds SET title = ?, every = ?, articles = ?, zone = ?, next_poll = 0, etag = NULL, last_modified = NULL
                WHERE id = ?""", feed.title(), feed.every().toSeconds(), feed.articles(), Objects.toString(feed.zone(), null), id);
    }

    public void delete(long id) {
        database.execute("DELETE FROM feeds WHERE id = ?", id);
    }

    public Optional<Feed> find(long id) {
        return database.first(Feeds::read, "SELECT * FROM feeds WHERE id = ?", id);
    }

    public Optional<Feed> find(String url) {
        return database.first(Feeds::read, "SELECT * FROM feeds WHERE url = ?", url);
    }

    public List<Feed> all() {
        return after(0, Integer.MAX_VALUE);
    }

    public List<Feed> after(long id, int limit) {
        return database.list(Feeds::read, "SELECT * FROM feeds WHERE id > ? ORDER BY id LIMIT ?", id, limit);
    }

    /** Those whose time has come, the healthy ones first. */
    public List<Feed> due(Instant now) {
        return database.list(
                Feeds::read,
                "SELECT * FROM feeds WHERE next_poll <= ? ORDER BY failures, next_poll, id",
                now.toEpochMilli());
    }

    /** The digests of the entries that are stored already. */
    public Set<String> entries(long id) {
        return Set.copyOf(database.list(row -> row.getString(1), "SELECT digest FROM feed_entries WHERE feed = ?", id));
    }

    /** Records a reading that brought {@code stored} documents. Its title serves only a feed that has none. */
    public void read(long id, Reading reading, int stored) {
        database.write(handle -> {
            handle.execute("DELETE FROM feed_entries WHERE feed = ?", id);
            for (String digest : reading.entries()) {
                handle.execute("INSERT INTO feed_entries SELECT id, ? FROM feeds WHERE id = ?", digest, id);
            }
            return handle.execute(
                    "UPDATE feeds SET title = coalesce(title, ?), etag = ?, last_modified = ?, documents = documents + ? WHERE id = ?",
                    reading.title(),
                    reading.etag(),
                    reading.lastModified(),
                    stored,
                    id);
        });
    }

    public void succeeded(long id, Instant now, Instant next, @Nullable String warning) {
        database.execute(
                "UPDATE feeds SET last_poll = ?, last_success = ?, next_poll = ?, failures = 0, problem = ? WHERE id = ?",
                now.toEpochMilli(),
                now.toEpochMilli(),
                next.toEpochMilli(),
                warning,
                id);
    }

    public void failed(long id, Instant now, Instant next, String problem) {
        database.execute(
                "UPDATE feeds SET last_poll = ?, next_poll = ?, failures = failures + 1, problem = ? WHERE id = ?",
                now.toEpochMilli(),
                next.toEpochMilli(),
                problem,
                id);
    }

    private static Feed read(ResultSet row) throws SQLException {
        String zone = row.getString("zone");
        return new Feed(
                row.getLong("id"),
                new Feed.Settings(
                        row.getString("url"),
                        row.getString("title"),
                        Duration.ofSeconds(row.getLong("every")),
                        row.getBoolean("articles"),
                        zone == null ? null : ZoneId.of(zone)),
                row.getString("etag"),
                row.getString("last_modified"),
                new Feed.Health(
                        Database.instant(row, "last_poll"),
                        Database.instant(row, "last_success"),
                        Instant.ofEpochMilli(row.getLong("next_poll")),
                        row.getInt("failures"),
                        row.getString("problem"),
                        row.getLong("documents")));
    }
}
