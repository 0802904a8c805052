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
INSERT INTO "entries" VALUES('c742df291792',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1,2,3],"bunco_points":21,"triple_points":5,"goal":4,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2027-01-15","theme":""}');
INSERT INTO "entries" VALUES('c742df291792',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('c742df291792',11,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('c742df291792',12,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('c742df291792',13,16.0,'hostess',NULL,'TablesSet','{"tables":3}');
INSERT INTO "entries" VALUES('c742df291792',14,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',15,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[5,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',16,16.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('c742df291792',17,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[6,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',18,16.0,'hostess',NULL,'TableFinished','{"table":0,"round":1,"attempt":0,"phase":"playing"}');
INSERT INTO "entries" VALUES('c742df291792',19,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('c742df291792',20,22.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('c742df291792',21,22.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"tie","dice":[1,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',22,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('c742df291792',23,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P6","P3","P8"],[null,null,"P2","P7"],["P5","P4",null,null]],"pods":[3]}');
INSERT INTO "entries" VALUES('c742df291792',24,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('c742df291792',25,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[6,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',26,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[1,5,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',27,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[3,6,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',28,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[2,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',29,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[5,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',30,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[4,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',31,28.0,'hostess',NULL,'Inserted','{"round":1,"table":0,"seen":0,"before":14,"dice":[5,5,1],"chair":null}');
INSERT INTO "entries" VALUES('c742df291792',32,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[6,5,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',33,28.0,'hostess',NULL,'Swapped','{"round":1,"one":[1,1],"other":[0,1]}');
INSERT INTO "entries" VALUES('c742df291792',34,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[4,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',35,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[5,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',36,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[6,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',37,28.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('c742df291792',38,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[3,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',39,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',40,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[4,2,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',41,28.0,'hostess',NULL,'Inserted','{"round":1,"table":0,"seen":2,"before":18,"dice":[6,6,6],"chair":null}');
INSERT INTO "entries" VALUES('c742df291792',42,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[1,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',43,28.0,'hostess',NULL,'CheckedIn','{"player":"P9","name":"P9","paid":false}');
INSERT INTO "entries" VALUES('c742df291792',44,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[5,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',45,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[6,3,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',46,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[1,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',47,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[4,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',48,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',49,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[2,3,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',50,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[6,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',51,28.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('c742df291792',52,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[4,3,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',53,28.0,'hostess',NULL,'Left','{"player":"P7"}');
INSERT INTO "entries" VALUES('c742df291792',54,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[2,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',55,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[4,6,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',56,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[1,1,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',57,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[5,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',58,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[3,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',59,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[2,1,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('c742df291792',60,28.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('c742df291792',61,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":0,"seen":0,"winners":1,"points":null,"buncos":null,"token":3}');
INSERT INTO "entries" VALUES('c742df291792',62,28.0,'hostess',NULL,'Undone','{"table":0,"round":2,"attempt":0,"phase":"ring"}');
INSERT INTO "entries" VALUES('c742df291792',63,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('c742df291792',64,34.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":true}');
INSERT INTO "entries" VALUES('c742df291792',65,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('c742df291792',66,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["P1","P6","P3","P8"],[null,null,"P2","P9"],["P5","P4",null,null]],"pods":[3]}');
INSERT INTO "entries" VALUES('c742df291792',67,34.0,'hostess',NULL,'Left','{"player":"P7"}');
INSERT INTO "entries" VALUES('c742df291792',68,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('c742df291792',69,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('c742df291792',70,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('c742df291792',71,46.0,'hostess',NULL,'RingTakenBack','{"ring":69}');
INSERT INTO "entries" VALUES('c742df291792',72,52.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":1,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('c742df291792',73,52.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('c742df291792',74,58.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":1,"winners":1,"points":null,"buncos":null,"token":1}');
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
INSERT INTO "nights" VALUES(1,'c742df291792');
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
INSERT INTO "schedule" VALUES('55d0f18017c26af9',3,4,'19:00','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"c742df291792"');
DELETE FROM "sqlite_sequence";
COMMIT;
