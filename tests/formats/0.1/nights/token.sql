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
INSERT INTO "entries" VALUES('0960e658a693',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1,2,3],"bunco_points":21,"triple_points":5,"goal":4,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2027-01-15","theme":""}');
INSERT INTO "entries" VALUES('0960e658a693',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('0960e658a693',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('0960e658a693',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('0960e658a693',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('0960e658a693',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('0960e658a693',7,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3",null],["P4","P5",null,null]],"pods":[2]}');
INSERT INTO "entries" VALUES('0960e658a693',8,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('0960e658a693',9,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',10,16.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('0960e658a693',11,16.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('0960e658a693',12,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[4,2,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',13,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[3,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',14,16.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('0960e658a693',15,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":0,"winners":1,"points":null,"buncos":[1,1,1,1],"token":null}');
INSERT INTO "entries" VALUES('0960e658a693',16,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[5,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',17,16.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('0960e658a693',18,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',19,16.0,'hostess',NULL,'Changed','{"round":1,"table":0,"seen":0,"roll":16,"dice":[3,6,6]}');
INSERT INTO "entries" VALUES('0960e658a693',20,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',21,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('0960e658a693',22,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["P5","P2",null,null],["P4","P3","P1",null]],"pods":[2]}');
INSERT INTO "entries" VALUES('0960e658a693',23,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',24,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[4,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',25,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[1,6,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',26,28.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('0960e658a693',27,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[2,5,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',28,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[5,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',29,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[4,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',30,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',31,34.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',32,34.0,'hostess',NULL,'BellHeard','{"table":1,"round":2,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('0960e658a693',33,34.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"last","dice":[4,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',34,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('0960e658a693',35,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["P5","P4",null,"P1"],[null,"P3","P2",null]],"pods":[2]}');
INSERT INTO "entries" VALUES('0960e658a693',36,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',37,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","dice":[4,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',38,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',39,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',40,46.0,'hostess',NULL,'LengthSet','{"rounds":5}');
INSERT INTO "entries" VALUES('0960e658a693',41,46.0,'hostess',NULL,'BellHeard','{"table":1,"round":3,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('0960e658a693',42,46.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"last","dice":[3,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',43,46.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"last","dice":[5,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',44,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('0960e658a693',45,46.0,'hub',NULL,'Seated','{"round":4,"seating":[["P5",null,null,"P2"],[null,"P3","P1","P4"]],"pods":[2]}');
INSERT INTO "entries" VALUES('0960e658a693',46,52.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',47,52.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":1,"winners":1,"points":null,"buncos":[1,1,1,0],"token":0}');
INSERT INTO "entries" VALUES('0960e658a693',48,52.0,'hostess',NULL,'Rolled','{"table":0,"round":4,"attempt":0,"phase":"playing","dice":[4,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',49,52.0,'hostess',NULL,'Rolled','{"table":0,"round":4,"attempt":0,"phase":"playing","dice":[5,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',50,58.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',51,58.0,'hostess',NULL,'BellHeard','{"table":1,"round":4,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('0960e658a693',52,58.0,'hostess',NULL,'Rolled','{"table":1,"round":4,"attempt":0,"phase":"tie","dice":[4,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',53,58.0,'hostess',NULL,'Rolled','{"table":1,"round":4,"attempt":0,"phase":"tie","dice":[4,6,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',54,64.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":1,"winners":1,"points":null,"buncos":[1,0,0,2],"token":null}');
INSERT INTO "entries" VALUES('0960e658a693',55,64.0,'hostess',NULL,'Rolled','{"table":1,"round":4,"attempt":0,"phase":"tie","dice":[2,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',56,64.0,'hostess',NULL,'Rolled','{"table":1,"round":4,"attempt":0,"phase":"tie","dice":[2,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',57,64.0,'hostess',NULL,'Rolled','{"table":1,"round":4,"attempt":0,"phase":"tie","dice":[3,5,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',58,64.0,'hostess',NULL,'Rolled','{"table":1,"round":4,"attempt":0,"phase":"tie","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',59,64.0,'hub',NULL,'RoundEnded','{"round":4}');
INSERT INTO "entries" VALUES('0960e658a693',60,64.0,'hub',NULL,'Seated','{"round":5,"seating":[["P5",null,null,"P1"],["P4","P3","P2",null]],"pods":[2]}');
INSERT INTO "entries" VALUES('0960e658a693',61,70.0,'hostess',NULL,'Rang','{"table":0,"round":5,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',62,70.0,'hostess',NULL,'LengthSet','{"rounds":7}');
INSERT INTO "entries" VALUES('0960e658a693',63,70.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":0,"phase":"playing","dice":[3,6,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',64,70.0,'hostess',NULL,'Rolled','{"table":0,"round":5,"attempt":0,"phase":"playing","dice":[5,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',65,70.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('0960e658a693',66,70.0,'hostess',NULL,'Rolled','{"table":0,"round":5,"attempt":0,"phase":"playing","dice":[2,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',67,70.0,'hostess',NULL,'Struck','{"round":3,"table":1,"seen":0,"roll":37,"struck":true}');
INSERT INTO "entries" VALUES('0960e658a693',68,70.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":0,"phase":"playing","dice":[6,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',69,70.0,'hostess',NULL,'Rolled','{"table":0,"round":5,"attempt":0,"phase":"playing","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',70,76.0,'hostess',NULL,'Rang','{"table":0,"round":5,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',71,76.0,'hostess',NULL,'BellHeard','{"table":1,"round":5,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('0960e658a693',72,76.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":0,"phase":"tie","dice":[5,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',73,76.0,'hub',NULL,'RoundEnded','{"round":5}');
INSERT INTO "entries" VALUES('0960e658a693',74,76.0,'hub',NULL,'Seated','{"round":6,"seating":[["P5","P4",null,"P2"],[null,"P3","P1",null]],"pods":[2]}');
INSERT INTO "entries" VALUES('0960e658a693',75,82.0,'hostess',NULL,'Rang','{"table":0,"round":6,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',76,82.0,'hostess',NULL,'Rolled','{"table":1,"round":6,"attempt":0,"phase":"playing","dice":[6,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',77,82.0,'hostess',NULL,'Rolled','{"table":1,"round":6,"attempt":0,"phase":"playing","dice":[3,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',78,82.0,'hostess',NULL,'Rolled','{"table":1,"round":6,"attempt":0,"phase":"playing","dice":[2,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',79,82.0,'hostess',NULL,'Rolled','{"table":0,"round":6,"attempt":0,"phase":"playing","dice":[5,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',80,82.0,'hostess',NULL,'Rolled','{"table":1,"round":6,"attempt":0,"phase":"playing","dice":[3,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',81,82.0,'hostess',NULL,'Rolled','{"table":0,"round":6,"attempt":0,"phase":"playing","dice":[6,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',82,82.0,'hostess',NULL,'LengthSet','{"rounds":8}');
INSERT INTO "entries" VALUES('0960e658a693',83,88.0,'hostess',NULL,'Rang','{"table":0,"round":6,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',84,88.0,'hostess',NULL,'BellHeard','{"table":1,"round":6,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('0960e658a693',85,88.0,'hostess',NULL,'Left','{"player":"P4"}');
INSERT INTO "entries" VALUES('0960e658a693',86,88.0,'hostess',NULL,'Rolled','{"table":1,"round":6,"attempt":0,"phase":"last","dice":[3,2,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',87,88.0,'hostess',NULL,'Struck','{"round":3,"table":0,"seen":0,"roll":38,"struck":true}');
INSERT INTO "entries" VALUES('0960e658a693',88,88.0,'hostess',NULL,'LengthSet','{"rounds":7}');
INSERT INTO "entries" VALUES('0960e658a693',89,88.0,'hostess',NULL,'Rolled','{"table":1,"round":6,"attempt":0,"phase":"last","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',90,88.0,'hostess',NULL,'Rolled','{"table":1,"round":6,"attempt":0,"phase":"last","dice":[6,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',91,88.0,'hub',NULL,'RoundEnded','{"round":6}');
INSERT INTO "entries" VALUES('0960e658a693',92,88.0,'hub',NULL,'Seated','{"round":7,"seating":[["P5","P3",null,null],[null,null,"P1","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('0960e658a693',93,94.0,'hostess',NULL,'Rang','{"table":0,"round":7,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',94,94.0,'hostess',NULL,'Rolled','{"table":1,"round":7,"attempt":0,"phase":"playing","dice":[5,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',95,94.0,'hostess',NULL,'Rolled','{"table":0,"round":7,"attempt":0,"phase":"playing","dice":[5,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',96,94.0,'hostess',NULL,'Rolled','{"table":0,"round":7,"attempt":0,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',97,100.0,'hostess',NULL,'Rang','{"table":0,"round":7,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('0960e658a693',98,100.0,'hostess',NULL,'BellHeard','{"table":1,"round":7,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('0960e658a693',99,100.0,'hostess',NULL,'Struck','{"round":7,"table":0,"seen":0,"roll":95,"struck":true}');
INSERT INTO "entries" VALUES('0960e658a693',100,100.0,'hostess',NULL,'Rolled','{"table":1,"round":7,"attempt":0,"phase":"last","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',101,100.0,'hostess',NULL,'Rolled','{"table":1,"round":7,"attempt":0,"phase":"last","dice":[2,4,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('0960e658a693',102,100.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":true}');
INSERT INTO "entries" VALUES('0960e658a693',103,100.0,'hub',NULL,'RoundEnded','{"round":7}');
INSERT INTO "entries" VALUES('0960e658a693',104,100.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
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
INSERT INTO "nights" VALUES(1,'0960e658a693');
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
INSERT INTO "schedule" VALUES('88cb6474b29b582d',3,4,'19:00','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"0960e658a693"');
DELETE FROM "sqlite_sequence";
COMMIT;
