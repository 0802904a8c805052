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
INSERT INTO "entries" VALUES('50c64bca4c9b',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"2027-01-15","theme":"","edition":2}');
INSERT INTO "entries" VALUES('50c64bca4c9b',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('50c64bca4c9b',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"","theme":"","edition":2}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',10,20.0,'hub',NULL,'Restored','{"run":144272510}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',11,20.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',12,20.0,'hostess',NULL,'Swapped','{"round":1,"one":[0,0],"other":[1,1]}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',13,20.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',14,20.0,'tray head',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":"","again":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',15,20.0,'tray head',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":"","dice":[1,1,1],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',16,20.0,'tray head',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":"","again":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',17,20.0,'tray head',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":"","again":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',18,20.0,'tray head',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":"","dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',19,20.0,'tray head',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":"","again":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',20,20.0,'tray low',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":"","dice":[1,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',21,20.0,'tray low',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":"","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',22,20.0,'tray low',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"last","seating":"","dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',23,20.0,'tray low',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":"","dice":[2,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',24,20.0,'tray low',NULL,'BellHeard','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":"","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',25,20.0,'tray low',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"last","seating":"","dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',26,20.0,'hostess',NULL,'SeatsVouched','{"as_played":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',27,26.0,'tray head',NULL,'Rang','{"table":0,"round":1,"attempt":144272510000,"phase":"seated","seating":"","again":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',28,26.0,'tray low',NULL,'Rolled','{"table":1,"round":1,"attempt":144272510000,"phase":"playing","seating":"","dice":[1,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',29,26.0,'tray head',NULL,'Rolled','{"table":0,"round":1,"attempt":144272510000,"phase":"playing","seating":"","dice":[1,1,1],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',30,26.0,'tray head',NULL,'Rang','{"table":0,"round":1,"attempt":144272510000,"phase":"ring","seating":"","again":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',31,26.0,'tray low',NULL,'BellHeard','{"table":1,"round":1,"attempt":144272510000,"phase":"playing","seating":"","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',32,26.0,'tray low',NULL,'Rolled','{"table":1,"round":1,"attempt":144272510000,"phase":"last","seating":"","dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',33,26.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',34,26.0,'hub',NULL,'Seated','{"round":2,"seating":[["P6","P5","P3","P7"],["P8","P1","P4","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('9fa93b3c9cf4',35,26.0,'hostess',NULL,'LengthSet','{"rounds":1}');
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
INSERT INTO "nights" VALUES(1,'50c64bca4c9b');
INSERT INTO "nights" VALUES(2,'9fa93b3c9cf4');
CREATE TABLE parts (
    of_table TEXT NOT NULL,
    key NOT NULL,
    changed INTEGER NOT NULL, -- the number of the commit that last changed the part
    checksum INTEGER NOT NULL,
    own_checksum INTEGER NOT NULL,
    PRIMARY KEY (of_table, key)
) WITHOUT ROWID;
INSERT INTO "parts" VALUES('','',22,0,2598861595);
INSERT INTO "parts" VALUES('cursors','head',19,3795717538,3848159456);
INSERT INTO "parts" VALUES('cursors','low',21,813095180,3006745557);
INSERT INTO "parts" VALUES('entries','50c64bca4c9b',4,27500607627,122719724);
INSERT INTO "parts" VALUES('entries','9fa93b3c9cf4',22,73145721940,2909917424);
INSERT INTO "parts" VALUES('nights',1,1,512997656,2027853348);
INSERT INTO "parts" VALUES('nights',2,5,1877528596,2232618923);
INSERT INTO "parts" VALUES('schedule','',0,3010778487,2059290894);
INSERT INTO "parts" VALUES('settings','night',6,2057840120,443463648);
INSERT INTO "parts" VALUES('settings','trays',9,29939803,2665759759);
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
INSERT INTO "schedule" VALUES('915e27885be09e08',3,4,'19:00','',1,'','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"9fa93b3c9cf4"');
INSERT INTO "settings" VALUES('trays','{"head": {"login": "$7$101$tf2wUVCde/oCM0Hc$sEZg3nKIub/CNgFH8GfjsCyDWifydJhxg7elemfbq7maTxT0pOoXpakZ4vkpcgefJPgPwgR/pXVc09JUHJzL3A==", "table": 0}, "low": {"login": "$7$101$2u/OUaerIqLb1AXu$Vt3AdsEv7S9zt3YWvqD2k1TkOzPK38T9kO4lmRSc8HVNfcGvWqKhMSGP8IDexTDcQErLRaZIkjwmZXFQMo/BpA==", "table": 1}}');
CREATE TABLE trial_nights (night TEXT PRIMARY KEY);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',0);
COMMIT;
