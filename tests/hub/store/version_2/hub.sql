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
INSERT INTO "cursors" VALUES('tray-0','night-0',7);
INSERT INTO "cursors" VALUES('tray-0','night-1',14);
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
INSERT INTO "entries" VALUES('29da349640c9',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1],"bunco_points":21,"triple_points":5,"goal":3,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2001-02-19","theme":"Hats"}');
INSERT INTO "entries" VALUES('29da349640c9',2,10.0,'hostess',NULL,'CheckedIn','{"player":"1","name":"Renée P1","paid":true}');
INSERT INTO "entries" VALUES('29da349640c9',3,10.0,'hostess',NULL,'CheckedIn','{"player":"2","name":"Renée P2","paid":true}');
INSERT INTO "entries" VALUES('29da349640c9',4,10.0,'hostess',NULL,'CheckedIn','{"player":"3","name":"Renée P3","paid":true}');
INSERT INTO "entries" VALUES('29da349640c9',5,10.0,'hostess',NULL,'CheckedIn','{"player":"4","name":"Renée P4","paid":true}');
INSERT INTO "entries" VALUES('29da349640c9',6,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["4","3","1","2"]],"pods":[1]}');
INSERT INTO "entries" VALUES('29da349640c9',7,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('29da349640c9',8,20.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('29da349640c9',9,21.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[4,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',10,22.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[3,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',11,23.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[3,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',12,24.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',13,25.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[2,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',14,26.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[5,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',15,27.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[4,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',16,28.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[2,2,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',17,29.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[3,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',18,30.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[3,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',19,31.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',20,32.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[3,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',21,33.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',22,34.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,1,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('29da349640c9',23,44.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('29da349640c9',24,44.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('d1528b72b74e',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1],"bunco_points":21,"triple_points":5,"goal":3,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2001-01-19","theme":"Hats"}');
INSERT INTO "entries" VALUES('d1528b72b74e',2,10.0,'hostess',NULL,'CheckedIn','{"player":"1","name":"Renée P1","paid":true}');
INSERT INTO "entries" VALUES('d1528b72b74e',3,10.0,'hostess',NULL,'CheckedIn','{"player":"2","name":"Renée P2","paid":true}');
INSERT INTO "entries" VALUES('d1528b72b74e',4,10.0,'hostess',NULL,'CheckedIn','{"player":"3","name":"Renée P3","paid":true}');
INSERT INTO "entries" VALUES('d1528b72b74e',5,10.0,'hostess',NULL,'CheckedIn','{"player":"4","name":"Renée P4","paid":true}');
INSERT INTO "entries" VALUES('d1528b72b74e',6,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["2","3","1","4"]],"pods":[1]}');
INSERT INTO "entries" VALUES('d1528b72b74e',7,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('d1528b72b74e',8,20.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('d1528b72b74e',9,21.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d1528b72b74e',10,22.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[2,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d1528b72b74e',11,23.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[3,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d1528b72b74e',12,24.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[2,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d1528b72b74e',13,25.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d1528b72b74e',14,26.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d1528b72b74e',15,27.0,'tray tray-0',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[1,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d1528b72b74e',16,37.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('d1528b72b74e',17,37.0,'hub',NULL,'RoundEnded','{"round":1}');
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
INSERT INTO "members" VALUES(1,'Renée P1','regular','P1@example.com',NULL,'',1,0,NULL);
INSERT INTO "members" VALUES(2,'Renée P2','regular','P2@example.com',NULL,'',1,0,NULL);
INSERT INTO "members" VALUES(3,'Renée P3','regular','P3@example.com',NULL,'',1,0,NULL);
INSERT INTO "members" VALUES(4,'Renée P4','regular','P4@example.com',NULL,'',1,0,NULL);
CREATE TABLE night_results (
    night TEXT PRIMARY KEY,
    upto INTEGER NOT NULL,
    results TEXT NOT NULL
);
CREATE TABLE nights (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
INSERT INTO "nights" VALUES(1,'d1528b72b74e');
INSERT INTO "nights" VALUES(2,'29da349640c9');
CREATE TABLE replies (
    month TEXT NOT NULL,
    member INTEGER NOT NULL REFERENCES members (id),
    coming INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (month, member)
);
INSERT INTO "replies" VALUES('2001-01',1,1,1);
INSERT INTO "replies" VALUES('2001-02',1,1,1);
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
INSERT INTO "settings" VALUES('house_rules','"# House rules for the Bunco table kit. Use them with --rules FILE.\nversion = 1\n\n# ---- The night ----\n\n# What you call these rules.\nname = \"oviedo\"\n\n# How you spell it. Such as Bunco or Bunko.\nspelling = \"Bunko\"\n\n# The targets of one set, in order. Such as 1, 2, 3, 4, 5, 6. Leave out the 1 to start at\n# twos, or give only 6.\ntargets = [1]\n\n# Sets in a night. You can finish early or add one on the night.\nsets = 1\n\n# ---- Scoring ----\n\n# Points for three of the target.\nbunco_points = 21\n\n# Points for any other triple.\ntriple_points = 5\n\n# After such a triple, she rolls again.\ntriple_keeps_dice = true\n\n# The wipe-out roll. It clears the team''s points for the round.\n#   0: No wipe-out\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\nwipe_out_face = 0\n\n# A wipe-out ends her turn.\nwipe_out_ends_turn = true\n\n# It wipes out even when that number is the target.\nwipe_out_on_target = false\n\n# ---- The bell ----\n\n# Points that stop the Head Table.\ngoal = 3\n\n# The bell then rings by itself.\nbell_rings_itself = false\n\n# Time limit for a round, in minutes. 0 for none.\nround_minutes = 0\n\n# When the bell rings.\n#   \"finish_turn\": Whoever is rolling finishes her turn\n#   \"stop_dead\": Everyone stops at once\n#   \"everyone_rolls\": She finishes, and anyone who has not rolled gets a turn\nat_bell = \"finish_turn\"\n\n# If the teams are level.\n#   \"sudden_death\": One roll each until somebody scores\n#   \"one_more_turn\": Everyone takes one more turn\nties = \"sudden_death\"\n\n# ---- Tables and moves ----\n\n# After a round.\n#   \"ladder\": Winners go up; Head Table losers go to the bottom; other losers stay\n#   \"up_and_down\": Winners go up one table and losers go down one\nmoves = \"ladder\"\n\n# Pairs stay together at the Head Table.\nhead_pairs_stay = true\n\n# Who keeps her chair all night. Names as they are checked in, with commas between.\nfixed_chairs = []\n\n# A big room. Pods are separate ladders under the one bell.\n#   0: One ladder\n#   3: Pods of about 3 tables\n#   4: Pods of about 4 tables\n#   5: Pods of about 5 tables\npod_tables = 0\n\n# The table below the Head Table.\n#   1: Table 1\n#   2: Table 2\nsecond_table_number = 1\n\n# Nicknames for the tables, from the top. Such as High, Mid, Low. Shown when there are just\n# that many tables.\ntable_nicknames = []\n\n# ---- The token ----\n\n# What the token is called.\ntoken_name = \"Traveling\"\n\n# It goes to whoever last rolled.\n#   \"chosen_triple\": The chosen triple\n#   \"bunco\": Three of the target\n#   \"any_triple\": Any three alike\n#   \"none\": There is no token\ntoken_trigger = \"chosen_triple\"\n\n# The chosen triple.\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\ntoken_face = 2\n\n# ---- Money and prizes ----\n\n# Buy-in, in cents. 0 for prizes without cash.\nbuy_in_cents = 500\n\n# Prizes.\n#   \"games\": Most wins\n#   \"buncos\": Most rolls of three of the target\n#   \"traveling\": Holding the token at the end\n#   \"loser\": Fewest wins\n#   \"triples\": Most other triples\n#   \"points\": Most points\n#   \"draw\": A draw among those who won nothing\nprizes = [\"games\", \"buncos\", \"traveling\", \"loser\"]\n"');
INSERT INTO "settings" VALUES('levels','{"brightness": 40, "volume": 60}');
INSERT INTO "settings" VALUES('night','"29da349640c9"');
INSERT INTO "settings" VALUES('trays','{"tray-0": {"login": "$7$101$NxoKhB2ySRreLEYs$m0bHm4/2e4llo9W/VHgCOeQXGiTEqc7ofEQcLYW4zXS+ZZHNVXQnWN6Mbj9lbK4pqYpe3XFauIqsH5QNzuWbIA==", "table": 0}}');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',4);
COMMIT;
