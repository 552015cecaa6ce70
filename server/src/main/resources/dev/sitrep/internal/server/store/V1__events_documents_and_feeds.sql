-- Format 1. A released migration is never edited: add the next number instead.
-- Times are milliseconds since the epoch, or ISO 8601 where a document's own time must survive exactly.
-- AUTOINCREMENT keeps an id from being used twice, which every cursor relies on.

CREATE TABLE documents (
    seq      INTEGER PRIMARY KEY AUTOINCREMENT,
    id       TEXT    NOT NULL,
    revision INTEGER NOT NULL,
    digest   BLOB    NOT NULL UNIQUE,
    time     TEXT    NOT NULL,
    received INTEGER NOT NULL,
    json     TEXT    NOT NULL,
    UNIQUE (id, revision)
);
CREATE INDEX documents_by_arrival ON documents (received);

CREATE VIEW document_text AS SELECT seq, json ->> 'title' AS title, json ->> 'text' AS text FROM documents;
CREATE VIRTUAL TABLE document_index USING fts5(
    title, text, content = 'document_text', content_rowid = 'seq', tokenize = 'porter unicode61 remove_diacritics 2'
);

CREATE TABLE events (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    title      TEXT    NOT NULL,
    query      TEXT    NOT NULL,
    type       TEXT    NOT NULL,
    method     TEXT    NOT NULL,
    volume     TEXT    NOT NULL,
    every      INTEGER NOT NULL,
    filter     INTEGER NOT NULL,
    own_times  INTEGER NOT NULL,
    from_time  INTEGER,
    to_time    INTEGER,
    paused     INTEGER NOT NULL,
    started    INTEGER NOT NULL,
    generation INTEGER NOT NULL DEFAULT 0,
    version    INTEGER NOT NULL DEFAULT 0,
    scanned    INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE trackers (
    event   INTEGER PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    settled INTEGER NOT NULL,
    state   BLOB    NOT NULL
);

CREATE TABLE matches (
    event    INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES documents,
    due      INTEGER NOT NULL,
    pending  INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (event, document)
) WITHOUT ROWID;
CREATE INDEX matches_in_time ON matches (event, due);
CREATE INDEX matches_pending ON matches (event, due) WHERE pending = 1;
CREATE INDEX matches_by_document ON matches (document);

CREATE TABLE updates (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    event      INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    time       INTEGER NOT NULL,
    document   INTEGER NOT NULL REFERENCES documents,
    sentence   INTEGER NOT NULL,
    span_start INTEGER NOT NULL,
    span_end   INTEGER NOT NULL,
    text       TEXT    NOT NULL,
    salience   REAL    NOT NULL,
    url        TEXT,
    source     TEXT,
    reason     TEXT    NOT NULL
);
CREATE INDEX updates_by_event ON updates (event);
CREATE INDEX updates_by_document ON updates (document);

-- A mark belongs to the sentence, so it survives when a timeline is worked out again.
CREATE TABLE marks (
    event    INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    sentence INTEGER NOT NULL,
    pinned   INTEGER NOT NULL,
    hidden   INTEGER NOT NULL,
    PRIMARY KEY (document, event, sentence)
) WITHOUT ROWID;

CREATE TABLE feeds (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    url           TEXT    NOT NULL UNIQUE,
    title         TEXT,
    every         INTEGER NOT NULL,
    articles      INTEGER NOT NULL,
    zone          TEXT,
    next_poll     INTEGER NOT NULL DEFAULT 0,
    etag          TEXT,
    last_modified TEXT,
    last_poll     INTEGER,
    last_success  INTEGER,
    failures      INTEGER NOT NULL DEFAULT 0,
    problem       TEXT,
    documents     INTEGER NOT NULL DEFAULT 0
);

-- The entries that a feed lists and that are stored already, so that no article is fetched twice.
CREATE TABLE feed_entries (
    feed   INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
    digest TEXT    NOT NULL,
    PRIMARY KEY (feed, digest)
) WITHOUT ROWID;

CREATE TABLE webhooks (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    event        INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    url          TEXT    NOT NULL,
    secret       TEXT    NOT NULL,
    delivered    INTEGER NOT NULL,
    next_attempt INTEGER NOT NULL DEFAULT 0,
    failures     INTEGER NOT NULL DEFAULT 0,
    problem      TEXT
);
