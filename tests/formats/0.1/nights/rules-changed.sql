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
INSERT INTO "entries" VALUES('caa423780fa0',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1,2,3],"bunco_points":21,"triple_points":5,"goal":4,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":3,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"bunco","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2027-01-15","theme":""}');
INSERT INTO "entries" VALUES('caa423780fa0',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('caa423780fa0',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('caa423780fa0',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('caa423780fa0',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('caa423780fa0',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('caa423780fa0',7,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3",null],["P4","P5",null,null]],"pods":[2]}');
INSERT INTO "entries" VALUES('caa423780fa0',8,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('caa423780fa0',9,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',10,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[2,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('caa423780fa0',11,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[4,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('caa423780fa0',12,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',13,22.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('caa423780fa0',14,22.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"tie","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('caa423780fa0',15,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('caa423780fa0',16,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P5","P3",null],["P4","P2",null,null]],"pods":[2]}');
INSERT INTO "entries" VALUES('caa423780fa0',17,22.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[3,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('caa423780fa0',18,22.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[1,4,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('caa423780fa0',19,22.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[1,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('caa423780fa0',20,22.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":true}');
INSERT INTO "entries" VALUES('caa423780fa0',21,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',22,28.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('caa423780fa0',23,28.0,'hub',NULL,'Seated','{"round":3,"seating":[["P1","P5","P3",null],["P4","P2",null,null]],"pods":[2]}');
INSERT INTO "entries" VALUES('caa423780fa0',24,34.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',25,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',26,40.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('caa423780fa0',27,40.0,'hostess',NULL,'Left','{"player":"P1"}');
INSERT INTO "entries" VALUES('caa423780fa0',28,40.0,'hostess',NULL,'LengthSet','{"rounds":5}');
INSERT INTO "entries" VALUES('caa423780fa0',29,40.0,'hub',NULL,'Seated','{"round":4,"seating":[[null,"P5","P3",null],["P4","P2",null,null]],"pods":[2]}');
INSERT INTO "entries" VALUES('caa423780fa0',30,40.0,'hostess',NULL,'Swapped','{"round":2,"one":[0,0],"other":[0,1]}');
INSERT INTO "entries" VALUES('caa423780fa0',31,46.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',32,46.0,'hostess',NULL,'LengthSet','{"rounds":5}');
INSERT INTO "entries" VALUES('caa423780fa0',33,52.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":0,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',34,52.0,'hub',NULL,'RoundEnded','{"round":4}');
INSERT INTO "entries" VALUES('caa423780fa0',35,52.0,'hub',NULL,'Seated','{"round":5,"seating":[[null,"P5","P3",null],["P4","P2",null,null]],"pods":[2]}');
INSERT INTO "entries" VALUES('caa423780fa0',36,58.0,'hostess',NULL,'Rang','{"table":0,"round":5,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',37,64.0,'hostess',NULL,'Rang','{"table":0,"round":5,"attempt":0,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('caa423780fa0',38,64.0,'hub',NULL,'RoundEnded','{"round":5}');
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
INSERT INTO "nights" VALUES(1,'caa423780fa0');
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
INSERT INTO "schedule" VALUES('3798d7ffd88018dc',3,4,'19:00','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"caa423780fa0"');
DELETE FROM "sqlite_sequence";
COMMIT;
