package dev.sitrep.internal.server.store;

import dev.sitrep.Document;
import dev.sitrep.internal.formats.json.DocumentJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileStore;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The documents. A row never changes: other content under the same id is a further revision. */
public final class Documents {
    /** A document takes about this many times its length, counting the index and the write-ahead log. */
    private static final int BYTES_PER_CHARACTER = 4;

    private static final int PRUNED_AT_ONCE = 500;

    private final Database database;
    private final FileStore disk;
    private final long reserve;

    /**
     * What became of some documents.
     *
     * @param stored those that were new, revisions included
     * @param revised those among them whose id was known with other content
     * @param duplicates those that were stored already
     */
    public record Receipt(int stored, int revised, int duplicates) {}

    Documents(Database database, FileStore disk, long reserve) {
        this.database = database;
        this.disk = disk;
        this.reserve = reserve;
    }

    /** Stores all of {@code documents}, or none. */
    public Receipt add(List<Document> documents, Instant now) {
        List<String> lines = documents.stream().map(DocumentJson::write).toList();
        checkSpace(lines.stream().mapToLong(String::length).sum() * BYTES_PER_CHARACTER);
        return database.write(handle -> {
            long before = head();
            int stored = 0;
            int revised = 0;
            for (int i = 0; i < lines.size(); i++) {
                int revision = insert(handle, documents.get(i), lines.get(i), now);
                stored += revision > 0 ? 1 : 0;
                revised += revision > 1 ? 1 : 0;
            }
            handle.execute(
                    "INSERT INTO document_index (rowid, title, text) SELECT * FROM document_text WHERE seq > ?",
                    before);
            return new Receipt(stored, revised, lines.size() - stored);
        });
    }

    /** Returns the revision's number, or 0 if it was there already. */
    private static int insert(Handle handle, Document document, String json, Instant now) {
        return handle.createQuery("""
                        INSERT INTO documents (id, revision, digest, time, received, json)
                        SELECT :id, (SELECT coalesce(max(revision), 0) + 1 FROM documents WHERE id = :id),
                               :digest, :time, :received, :json
                        WHERE NOT EXISTS (SELECT 1 FROM documents WHERE digest = :digest)
                        RETURNING revision""")
                .bind("id", document.id())
                .bind("digest", digest(json))
                .bind(
                        "time",
                        Objects.requireNonNullElse(document.time(), now.truncatedTo(ChronoUnit.MILLIS))
                                .toString())
                .bind("received", now.toEpochMilli())
                .bind("json", json)
                .mapTo(int.class)
                .findOne()
                .orElse(0);
    }

    /** SHA-256 of a text. */
    public static byte[] digest(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }

    /** Throws unless {@code bytes} more would leave the reserve free. */
    public void checkSpace(long bytes) {
        try {
            if (disk.getUsableSpace() - bytes < reserve) {
                throw new DiskFullException(null);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The place of the last document that ever arrived, or 0. */
    public long head() {
        return database.number("SELECT max(seq) FROM sqlite_sequence WHERE name = 'documents'");
    }

    public long count() {
        return database.number("SELECT count(*) FROM documents");
    }

    public StoredDocument at(long seq) {
        return database.first(Documents::read, "SELECT * FROM documents WHERE seq = ?", seq)
                .orElseThrow();
    }

    public Optional<StoredDocument> find(String id, long revision) {
        return database.first(Documents::read, "SELECT * FROM documents WHERE id = ? AND revision = ?", id, revision);
    }

    /** The numbers of an id's revisions, newest first. */
    public List<Integer> revisions(String id) {
        return database.list(
                row -> row.getInt(1), "SELECT revision FROM documents WHERE id = ? ORDER BY revision DESC", id);
    }

    /** The revision that {@code timed} was read from. */
    public StoredDocument revisionOf(Document timed) {
        return revisions(timed.id()).stream()
                .flatMap(revision -> find(timed.id(), revision).stream())
                .filter(stored -> stored.timed().equals(timed))
                .findFirst()
                .orElseThrow();
    }

    /** The next documents in order of arrival: {@code most} of them, or fewer once they hold {@code characters}. */
    public List<StoredDocument> after(long seq, int most, long characters) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM documents WHERE seq > ? ORDER BY seq LIMIT ?", seq, most)
                .scanResultSet((results, context) -> {
                    List<StoredDocument> chunk = new ArrayList<>();
                    ResultSet row = results.get();
                    for (long size = 0; size < characters && row.next(); ) {
                        StoredDocument next = read(row);
                        chunk.add(next);
                        size += next.posted().text().length();
                    }
                    return chunk;
                }));
    }

    /**
     * Deletes some documents that arrived before {@code cutoff}, and returns how many. One that concerns an event stays,
     * since its updates, figures and briefs cite it, and so does one that an event has yet to look at.
     */
    public int prune(Instant cutoff) {
        return database.write(handle -> {
            List<Long> unused = database.list(row -> row.getLong(1), """
                    SELECT seq FROM documents
                    WHERE received < ?
                      AND seq <= coalesce((SELECT min(scanned) FROM events), seq)
                      AND NOT EXISTS (SELECT 1 FROM matches WHERE document = seq)
                      AND NOT EXISTS (SELECT 1 FROM updates WHERE document = seq)
                    LIMIT ?""", cutoff.toEpochMilli(), PRUNED_AT_ONCE);
            for (long seq : unused) {
                handle.execute("""
                        INSERT INTO document_index (document_index, rowid, title, text)
                        SELECT 'delete', * FROM document_text WHERE seq = ?""", seq);
                handle.execute("DELETE FROM documents WHERE seq = ?", seq);
            }
            return unused.size();
        });
    }

    static StoredDocument read(ResultSet row) throws SQLException {
        return new StoredDocument(
                row.getLong("seq"),
                row.getInt("revision"),
                Instant.parse(row.getString("time")),
                Instant.ofEpochMilli(row.getLong("received")),
                DocumentJson.parse(row.getString("json")));
    }
}
