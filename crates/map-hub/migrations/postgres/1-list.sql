CREATE TABLE salt (
    one BIGINT PRIMARY KEY CHECK (one = 1),
    secret BYTEA NOT NULL
);

-- Kept narrow, so that paging and searching read little.
CREATE TABLE maps (
    seq BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id TEXT COLLATE "C" NOT NULL UNIQUE,
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    search TEXT NOT NULL,
    players BIGINT NOT NULL,
    token BYTEA NOT NULL,
    plays BIGINT NOT NULL DEFAULT 0,
    reports BIGINT NOT NULL DEFAULT 0,
    hidden BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX maps_by_plays ON maps ((plays * 4294967296 + seq));
CREATE INDEX maps_reported ON maps (seq) WHERE reports + hidden > 0;

CREATE TABLE contents (
    map BIGINT PRIMARY KEY REFERENCES maps (seq) ON DELETE CASCADE,
    preview TEXT NOT NULL,
    code TEXT NOT NULL
);

CREATE TABLE bans (id TEXT COLLATE "C" NOT NULL PRIMARY KEY);

CREATE TABLE reports (
    map BIGINT NOT NULL REFERENCES maps (seq) ON DELETE CASCADE,
    reporter BYTEA NOT NULL,
    PRIMARY KEY (map, reporter)
);

-- The counting records, which go after a day.
CREATE TABLE attempts (
    seq BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    person BYTEA NOT NULL,
    accepted BIGINT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX attempts_by_person ON attempts (person, accepted, at);
CREATE INDEX attempts_by_age ON attempts (at);

CREATE TABLE plays (
    player BYTEA NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL
);
CREATE INDEX plays_by_age ON plays (at);
