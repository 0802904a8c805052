PRAGMA application_id = 1112886851;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE calendar_events (
    month TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    revision INTEGER NOT NULL
);
CREATE TABLE chores_done (
    month TEXT NOT NULL,
    chore TEXT NOT NULL,
    PRIMARY KEY (month, chore)
);
CREATE TABLE cursors (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    taken INTEGER NOT NULL,
    PRIMARY KEY (tray, stream)
) WITHOUT ROWID;
CREATE TABLE entries (
    night TEXT NOT NULL,
    n INTEGER NOT NULL,
    at REAL NOT NULL,
    author TEXT NOT NULL,
    request TEXT, -- a page's id for the tap, so that sending it twice changes nothing
    kind TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (night, n)
) WITHOUT ROWID;
CREATE TABLE former_names (
    member INTEGER NOT NULL REFERENCES members (id),
    name TEXT NOT NULL,
    PRIMARY KEY (member, name)
);
CREATE TABLE meetings (
    month TEXT PRIMARY KEY,
    day TEXT,
    time TEXT,
    hostess INTEGER REFERENCES members (id),
    place TEXT NOT NULL DEFAULT '',
    theme TEXT NOT NULL DEFAULT '',
    guests_welcome INTEGER NOT NULL DEFAULT 1,
    skipped INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('regular', 'substitute', 'guest')),
    email TEXT,
    phone TEXT,
    address TEXT NOT NULL DEFAULT '',
    hosts INTEGER NOT NULL DEFAULT 1,
    retired INTEGER NOT NULL DEFAULT 0,
    merged_into INTEGER REFERENCES members (id)
);
CREATE TABLE night_results (
    night TEXT PRIMARY KEY,
    upto INTEGER NOT NULL,
    results TEXT NOT NULL
);
CREATE TABLE nights (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
CREATE TABLE replies (
    month TEXT NOT NULL,
    member INTEGER NOT NULL REFERENCES members (id),
    coming INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (month, member)
);
CREATE TABLE schedule (
    club TEXT NOT NULL,
    week INTEGER NOT NULL,
    weekday INTEGER NOT NULL,
    time TEXT NOT NULL,
    zone TEXT NOT NULL
);
INSERT INTO "schedule" VALUES('47f0e76d0e575800',3,4,'19:00','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
DELETE FROM "sqlite_sequence";
COMMIT;
