PRAGMA application_id = 1112886851;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE calendar_events (
    meeting TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    revision INTEGER NOT NULL
, day TEXT NOT NULL DEFAULT '');
CREATE TABLE chores_done (
    meeting TEXT NOT NULL,
    chore TEXT NOT NULL,
    PRIMARY KEY (meeting, chore)
);
CREATE TABLE cursors (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    taken INTEGER NOT NULL,
    PRIMARY KEY (tray, stream)
) WITHOUT ROWID;
INSERT INTO "cursors" VALUES('head','s1',9);
INSERT INTO "cursors" VALUES('low','s1',9);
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
INSERT INTO "entries" VALUES('8748aebf7e5d',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"","theme":"","edition":2}');
INSERT INTO "entries" VALUES('8748aebf7e5d',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',10,20.0,'hub',NULL,'Restored','{"run":144272510}');
INSERT INTO "entries" VALUES('8748aebf7e5d',11,20.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('8748aebf7e5d',12,20.0,'hostess',NULL,'Swapped','{"round":1,"one":[0,0],"other":[1,1]}');
INSERT INTO "entries" VALUES('8748aebf7e5d',13,20.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('8748aebf7e5d',14,20.0,'tray head',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":"","again":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',15,20.0,'tray head',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":"","dice":[1,1,1],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',16,20.0,'tray head',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":"","again":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',17,20.0,'tray head',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":"","again":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',18,20.0,'tray head',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":"","dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',19,20.0,'tray head',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":"","again":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',20,20.0,'tray low',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":"","dice":[1,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',21,20.0,'tray low',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":"","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',22,20.0,'tray low',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"last","seating":"","dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',23,20.0,'tray low',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":"","dice":[2,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',24,20.0,'tray low',NULL,'BellHeard','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":"","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',25,20.0,'tray low',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"last","seating":"","dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',26,20.0,'hostess',NULL,'Swapped','{"round":1,"one":[0,0],"other":[1,1]}');
INSERT INTO "entries" VALUES('8748aebf7e5d',27,20.0,'hostess',NULL,'SeatsVouched','{"as_played":true}');
INSERT INTO "entries" VALUES('8748aebf7e5d',28,20.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('8748aebf7e5d',29,20.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P5","P3","P7"],["P8","P6","P4","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('8748aebf7e5d',30,20.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('8748aebf7e5d',31,20.0,'hub',NULL,'Seated','{"round":3,"seating":[["P6","P5","P2","P7"],["P8","P3","P1","P4"]],"pods":[2]}');
INSERT INTO "entries" VALUES('8748aebf7e5d',32,26.0,'tray head',NULL,'Rang','{"table":0,"round":3,"attempt":144272510000,"phase":"seated","seating":"","again":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',33,26.0,'tray low',NULL,'Rolled','{"table":1,"round":3,"attempt":144272510000,"phase":"playing","seating":"","dice":[3,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',34,26.0,'tray head',NULL,'Rolled','{"table":0,"round":3,"attempt":144272510000,"phase":"playing","seating":"","dice":[3,3,3],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',35,26.0,'tray head',NULL,'Rang','{"table":0,"round":3,"attempt":144272510000,"phase":"ring","seating":"","again":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',36,26.0,'tray low',NULL,'BellHeard','{"table":1,"round":3,"attempt":144272510000,"phase":"playing","seating":"","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',37,26.0,'tray low',NULL,'Rolled','{"table":1,"round":3,"attempt":144272510000,"phase":"last","seating":"","dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8748aebf7e5d',38,26.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('8748aebf7e5d',39,26.0,'hub',NULL,'Seated','{"round":4,"seating":[["P6","P8","P2","P1"],["P4","P3","P7","P5"]],"pods":[2]}');
INSERT INTO "entries" VALUES('8748aebf7e5d',40,26.0,'hostess',NULL,'LengthSet','{"rounds":3}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"2027-01-15","theme":"","edition":2}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('b4d4470ceeb9',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
CREATE TABLE former_names (
    member INTEGER NOT NULL REFERENCES members (id),
    name TEXT NOT NULL,
    PRIMARY KEY (member, name)
);
CREATE TABLE hostesses (
    meeting TEXT NOT NULL,
    position INTEGER NOT NULL,  -- it is at the first one's home
    member INTEGER NOT NULL REFERENCES members (id),
    takes_turns INTEGER NOT NULL,  -- as she did when she was given this meeting
    PRIMARY KEY (meeting, member)
);
CREATE TABLE meetings (
    key TEXT PRIMARY KEY,
    due TEXT,  -- the usual day and time that it stands for; NULL once the club's day has none for it
    day TEXT NOT NULL,
    time TEXT NOT NULL,
    place TEXT NOT NULL,
    theme TEXT NOT NULL,
    guests_welcome INTEGER NOT NULL,
    skipped INTEGER NOT NULL,
    chosen INTEGER NOT NULL,  -- its hostesses were chosen by hand
    held INTEGER NOT NULL  -- its night was played on the kit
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
INSERT INTO "nights" VALUES(1,'b4d4470ceeb9');
INSERT INTO "nights" VALUES(2,'8748aebf7e5d');
CREATE TABLE parts (
    of_table TEXT NOT NULL,
    key NOT NULL,
    changed INTEGER NOT NULL, -- the number of the commit that last changed the part
    checksum INTEGER NOT NULL,
    own_checksum INTEGER NOT NULL,
    PRIMARY KEY (of_table, key)
) WITHOUT ROWID;
INSERT INTO "parts" VALUES('','',23,0,2810663595);
INSERT INTO "parts" VALUES('cursors','head',20,3795717538,1517671911);
INSERT INTO "parts" VALUES('cursors','low',22,813095180,251471643);
INSERT INTO "parts" VALUES('entries','8748aebf7e5d',23,73065764645,3857543799);
INSERT INTO "parts" VALUES('entries','b4d4470ceeb9',4,16818161384,2665775893);
INSERT INTO "parts" VALUES('nights',1,1,4036781224,2755888118);
INSERT INTO "parts" VALUES('nights',2,5,1373098019,2131990663);
INSERT INTO "parts" VALUES('schedule','',0,1624130185,1607605482);
INSERT INTO "parts" VALUES('settings','night',6,726145742,727496794);
INSERT INTO "parts" VALUES('settings','trays',9,3434620406,388827452);
CREATE TABLE replies (
    meeting TEXT NOT NULL,
    member INTEGER NOT NULL REFERENCES members (id),
    coming INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (meeting, member)
);
CREATE TABLE schedule (
    club TEXT NOT NULL,
    week INTEGER NOT NULL,
    weekday INTEGER NOT NULL,
    time TEXT NOT NULL,
    zone TEXT NOT NULL
, together INTEGER NOT NULL DEFAULT 1, starts TEXT NOT NULL DEFAULT '', since TEXT NOT NULL DEFAULT '');
INSERT INTO "schedule" VALUES('dee8244137ac8e91',3,4,'19:00','',1,'','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"8748aebf7e5d"');
INSERT INTO "settings" VALUES('trays','{"head": {"login": "$7$101$jNl1RPzR3OfHELB6$SP2AaDgxlETIBrn0r8JTd7tJMHSpsej5cMTZSGaHW1DaVXL+pLDQ2TFT4acHp+4HmZjhFlpQtQ6Vj7ueZB/4tA==", "table": 0}, "low": {"login": "$7$101$c+YHXa718UhalGfp$X4NOgYMwINh6a6QWdzmeUSnXJ+1sCbWqTo+eXcs3AMdx6edTGbqFiIZUZnr1D9RDCt5l0onKDHEcu4Lh+oj2dQ==", "table": 1}}');
CREATE TABLE trial_nights (night TEXT PRIMARY KEY);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',0);
COMMIT;
