CREATE TABLE salt (
    one BIGINT PRIMARY KEY CHECK (one = 1),
    secret BLOB NOT NULL
);

-- Kept narrow, so that paging and searching read little.
CREATE TABLE maps (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    search TEXT NOT NULL,
    players BIGINT NOT NULL,
    token BLOB NOT NULL,
    plays BIGINT NOT NULL DEFAULT 0,
    reports BIGINT NOT NULL DEFAULT 0,
    hidden BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX maps_by_plays ON maps ((plays * 4294967296 + seq));
CREATE INDEX maps_reported ON maps (seq) WHERE reports + hidden > 0;

CREATE TABLE contents (
    map INTEGER PRIMARY KEY REFERENCES maps (seq) ON DELETE CASCADE,
    preview TEXT NOT NULL,
    code TEXT NOT NULL
);

CREATE TABLE bans (id TEXT NOT NULL PRIMARY KEY);

CREATE TABLE reports (
    map BIGINT NOT NULL REFERENCES maps (seq) ON DELETE CASCADE,
    reporter BLOB NOT NULL,
    PRIMARY KEY (map, reporter)
);

-- The counting records, which go after a day.
CREATE TABLE attempts (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    person BLOB NOT NULL,
    accepted BIGINT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX attempts_by_person ON attempts (person, accepted, at);
CREATE INDEX attempts_by_age ON attempts (at);

CREATE TABLE plays (
    player BLOB NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL
);
CREATE INDEX plays_by_age ON plays (at);
