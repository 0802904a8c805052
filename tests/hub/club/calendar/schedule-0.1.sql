-- A club's schedule, as release 0.1 stored it. schedule-0.1.ics is the file that it last gave out.
PRAGMA application_id = 1112886851;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE calendar_events (
    month TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    revision INTEGER NOT NULL
);
INSERT INTO "calendar_events" VALUES('2027-01','b8917a7359bfcf26204ccdfd1af7a8693a2666ef197703f49f7b635594706cd7',1);
INSERT INTO "calendar_events" VALUES('2027-02','eeb2cb5c835bf8a3c770ef51763943edefd7df5f9e1325be4f6849bf85676bd5',1);
INSERT INTO "calendar_events" VALUES('2027-03','b3dace30d7b3e0e7f97b811a191c143f117434f6ac276e7541af3e6d9b0fe20d',1);
INSERT INTO "calendar_events" VALUES('2027-04','d78a416b9b20ba302227b4750ee395fe45741f57deb42a534b75bc3ad9f395e0',1);
INSERT INTO "calendar_events" VALUES('2027-05','e14f3b0a68fb963b7a1a85126604d3ac9696534d28e46e1f982d3846124f2b41',1);
INSERT INTO "calendar_events" VALUES('2027-06','e320c378893693b0ba99188afded6fe576124f4c31956e9f77e4d22bd83e73af',1);
INSERT INTO "calendar_events" VALUES('2027-07','106bfa3e9f93b0040a1819084f6840969136ecea1ec67760aeae678ebefd9422',1);
INSERT INTO "calendar_events" VALUES('2027-08','294f10a9e7a7ac066d7c180208f650f6e9eb3e1483c204459fc99986bf1e17d1',1);
INSERT INTO "calendar_events" VALUES('2027-09','c1409fc2e273970ffca7fd35c0569d0f31e5fee7c6fa54fb79faf5495516c2de',1);
INSERT INTO "calendar_events" VALUES('2027-10','4515dd65ef2d260d7a418045e4cce0c5bebdc3c658b855ab450a1328d1a0aef2',1);
INSERT INTO "calendar_events" VALUES('2027-11','bc039e80cc76a9f7bedd13d67b5ced7fa528b31f1d7bb2c0204992c0dde99f93',1);
INSERT INTO "calendar_events" VALUES('2027-12','4cdd4e9f67c842cb52473ae063a56cc6f54b53e5d07720b30313e7f206ea5dd0',1);
INSERT INTO "calendar_events" VALUES('2028-01','9995c4fa525938ae34d4715d879e0b1899850248bc941cb313050de84b8af05c',0);
CREATE TABLE chores_done (
    month TEXT NOT NULL,
    chore TEXT NOT NULL,
    PRIMARY KEY (month, chore)
);
INSERT INTO "chores_done" VALUES('2027-01','food');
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
INSERT INTO "meetings" VALUES('2027-01','2027-01-21','17:00',1,'The lodge','Snow',1,0);
INSERT INTO "meetings" VALUES('2027-02',NULL,NULL,4,'','',1,0);
INSERT INTO "meetings" VALUES('2027-03',NULL,NULL,NULL,'','',1,1);
INSERT INTO "meetings" VALUES('2027-04',NULL,NULL,3,'','',1,0);
INSERT INTO "meetings" VALUES('2027-05',NULL,NULL,2,'','',1,0);
INSERT INTO "meetings" VALUES('2027-06',NULL,NULL,1,'','',1,0);
INSERT INTO "meetings" VALUES('2027-07',NULL,NULL,2,'','',1,0);
INSERT INTO "meetings" VALUES('2027-08',NULL,NULL,3,'','',1,0);
INSERT INTO "meetings" VALUES('2027-09',NULL,NULL,4,'','',1,0);
INSERT INTO "meetings" VALUES('2027-10',NULL,NULL,1,'','',1,0);
INSERT INTO "meetings" VALUES('2027-11',NULL,NULL,2,'','',1,0);
INSERT INTO "meetings" VALUES('2027-12',NULL,NULL,3,'','',1,0);
INSERT INTO "meetings" VALUES('2028-01',NULL,NULL,4,'','',1,0);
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
INSERT INTO "members" VALUES(1,'Ada','regular',NULL,NULL,'',1,0,NULL);
INSERT INTO "members" VALUES(2,'Jo','regular',NULL,NULL,'',1,0,NULL);
INSERT INTO "members" VALUES(3,'Bea','regular',NULL,NULL,'',1,0,NULL);
INSERT INTO "members" VALUES(4,'Sue','regular',NULL,NULL,'',1,0,NULL);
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
INSERT INTO "replies" VALUES('2027-01',2,1,2);
CREATE TABLE schedule (
    club TEXT NOT NULL,
    week INTEGER NOT NULL,
    weekday INTEGER NOT NULL,
    time TEXT NOT NULL,
    zone TEXT NOT NULL
);
INSERT INTO "schedule" VALUES('7c12b89423845707',5,3,'18:30','America/Chicago');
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
INSERT INTO "sqlite_sequence" VALUES('members',4);
COMMIT;
