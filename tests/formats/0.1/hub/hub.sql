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
INSERT INTO "cursors" VALUES('head','s1',5);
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
INSERT INTO "entries" VALUES('16bd5609004e',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2027-01-15","theme":""}');
INSERT INTO "entries" VALUES('16bd5609004e',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',10,10.0,'hostess',NULL,'CheckedIn','{"player":"P9","name":"P9","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',11,10.0,'hostess',NULL,'CheckedIn','{"player":"P10","name":"P10","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',12,10.0,'hostess',NULL,'CheckedIn','{"player":"P11","name":"P11","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',13,10.0,'hostess',NULL,'CheckedIn','{"player":"P12","name":"P12","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',14,10.0,'hostess',NULL,'CheckedIn','{"player":"P13","name":"P13","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',15,10.0,'hostess',NULL,'CheckedIn','{"player":"P14","name":"P14","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',16,10.0,'hostess',NULL,'CheckedIn','{"player":"P15","name":"P15","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',17,10.0,'hostess',NULL,'CheckedIn','{"player":"P16","name":"P16","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',18,10.0,'hostess',NULL,'CheckedIn','{"player":"P17","name":"P17","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',19,10.0,'hostess',NULL,'CheckedIn','{"player":"P18","name":"P18","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',20,10.0,'hostess',NULL,'CheckedIn','{"player":"P19","name":"P19","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',21,10.0,'hostess',NULL,'CheckedIn','{"player":"P20","name":"P20","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',22,10.0,'hostess',NULL,'CheckedIn','{"player":"P21","name":"P21","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',23,10.0,'hostess',NULL,'CheckedIn','{"player":"P22","name":"P22","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',24,10.0,'hostess',NULL,'CheckedIn','{"player":"P23","name":"P23","paid":false}');
INSERT INTO "entries" VALUES('16bd5609004e',25,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"],["P9","P10","P11","P12"],["P13","P14","P15","P16"],["P17","P18","P19","P20"],["P21","P22","P23",null]],"pods":[6]}');
INSERT INTO "entries" VALUES('16bd5609004e',26,10.0,'hostess',NULL,'RulesChosen','{"rules":{"name":"ours","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1,2],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":6,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":3,"fixed_chairs":["P2"],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]}}');
INSERT INTO "entries" VALUES('16bd5609004e',27,10.0,'hostess',NULL,'Dated','{"date":"2027-01-15","theme":"Hats"}');
INSERT INTO "entries" VALUES('16bd5609004e',28,10.0,'hostess',NULL,'Renamed','{"player":"P1","name":"Zoë"}');
INSERT INTO "entries" VALUES('16bd5609004e',29,10.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('16bd5609004e',30,10.0,'hostess',NULL,'ChairFixed','{"player":"P9","fixed":true}');
INSERT INTO "entries" VALUES('16bd5609004e',31,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('16bd5609004e',32,10.0,'hostess',NULL,'TablesSet','{"tables":6}');
INSERT INTO "entries" VALUES('16bd5609004e',33,10.0,'hostess',NULL,'PodOnPaper','{"pod":1,"on_paper":true}');
INSERT INTO "entries" VALUES('16bd5609004e',34,10.0,'hostess',NULL,'Swapped','{"round":1,"one":[1,0],"other":[1,1]}');
INSERT INTO "entries" VALUES('16bd5609004e',35,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('16bd5609004e',36,16.0,'hostess',NULL,'RingTakenBack','{"ring":35}');
INSERT INTO "entries" VALUES('16bd5609004e',37,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":1,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('16bd5609004e',38,22.0,'tray head',NULL,'Rolled','{"table":0,"round":1,"attempt":1,"phase":"playing","dice":[1,3,4],"picture":"head/p1","tapped":false,"after":0}');
INSERT INTO "entries" VALUES('16bd5609004e',39,22.0,'tray head',NULL,'RollClaimed','{"table":0,"round":1,"attempt":1,"phase":"playing","chair":1}');
INSERT INTO "entries" VALUES('16bd5609004e',40,22.0,'tray head',NULL,'TurnClaimed','{"table":0,"round":1,"attempt":1,"phase":"playing","chair":2}');
INSERT INTO "entries" VALUES('16bd5609004e',41,22.0,'tray head',NULL,'Rolled','{"table":0,"round":1,"attempt":1,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',42,22.0,'tray head',NULL,'Undone','{"table":0,"round":1,"attempt":1,"phase":"playing"}');
INSERT INTO "entries" VALUES('16bd5609004e',43,22.0,'hostess',NULL,'Paused','{"paused":true}');
INSERT INTO "entries" VALUES('16bd5609004e',44,22.0,'hostess',NULL,'Paused','{"paused":false}');
INSERT INTO "entries" VALUES('16bd5609004e',45,22.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":1,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',46,22.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":1,"phase":"playing","dice":[1,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',47,22.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',48,22.0,'hostess',NULL,'Changed','{"round":1,"table":1,"seen":1,"roll":46,"dice":[1,1,1]}');
INSERT INTO "entries" VALUES('16bd5609004e',49,22.0,'hostess',NULL,'Struck','{"round":1,"table":1,"seen":2,"roll":47,"struck":true}');
INSERT INTO "entries" VALUES('16bd5609004e',50,22.0,'hostess',NULL,'Credited','{"round":1,"table":1,"seen":3,"roll":45,"chair":2}');
INSERT INTO "entries" VALUES('16bd5609004e',51,22.0,'hostess',NULL,'Inserted','{"round":1,"table":1,"seen":4,"before":46,"dice":[3,4,5],"chair":null}');
INSERT INTO "entries" VALUES('16bd5609004e',52,28.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":1,"phase":"playing","again":false}');
INSERT INTO "entries" VALUES('16bd5609004e',53,28.0,'hostess',NULL,'Closed','{"round":1,"table":1,"seen":5}');
INSERT INTO "entries" VALUES('16bd5609004e',54,28.0,'hostess',NULL,'Reopened','{"round":1,"table":1,"seen":6}');
INSERT INTO "entries" VALUES('16bd5609004e',55,28.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('16bd5609004e',56,28.0,'hostess',NULL,'TableFinished','{"table":1,"round":1,"attempt":1,"phase":"last"}');
INSERT INTO "entries" VALUES('16bd5609004e',57,28.0,'hostess',NULL,'ResultSet','{"round":1,"table":2,"seen":0,"winners":1,"points":[3,22],"buncos":[0,1,0,0],"token":null}');
INSERT INTO "entries" VALUES('16bd5609004e',58,28.0,'hostess',NULL,'BellHeard','{"table":0,"round":1,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('16bd5609004e',59,28.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('16bd5609004e',60,28.0,'hub',NULL,'Seated','{"round":2,"seating":[["P5","P2","P8","P4"],["P6","P12","P10","P7"],["P9","P3","P1","P11"],["P13","P14","P15","P16"],["P17","P18","P19","P20"],["P21","P22","P23",null]],"pods":[3,3]}');
INSERT INTO "entries" VALUES('16bd5609004e',61,28.0,'hostess',NULL,'Left','{"player":"P4"}');
INSERT INTO "entries" VALUES('16bd5609004e',62,28.0,'hub',NULL,'Seated','{"round":2,"seating":[["P5","P2","P8",null],["P6","P12","P10","P7"],["P9","P3","P1","P11"],["P13","P14","P15","P16"],["P17","P18","P19","P20"],["P21","P22","P23",null]],"pods":[3,3]}');
INSERT INTO "entries" VALUES('16bd5609004e',63,28.0,'hostess',NULL,'LengthSet','{"rounds":2}');
INSERT INTO "entries" VALUES('16bd5609004e',64,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":1,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('16bd5609004e',65,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',66,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[2,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',67,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',68,34.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',69,34.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":1,"phase":"playing","dice":[2,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',70,34.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',71,34.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',72,34.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":1,"phase":"playing","dice":[2,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',73,34.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('16bd5609004e',74,40.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":1,"phase":"playing","again":false}');
INSERT INTO "entries" VALUES('16bd5609004e',75,40.0,'hostess',NULL,'BellHeard','{"table":0,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('16bd5609004e',76,40.0,'hostess',NULL,'BellHeard','{"table":1,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('16bd5609004e',77,40.0,'hostess',NULL,'BellHeard','{"table":2,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('16bd5609004e',78,40.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('16bd5609004e',79,40.0,'hostess',NULL,'CardTyped','{"player":"P13","wins":2,"losses":0,"buncos":0,"triples":0,"points":0}');
INSERT INTO "entries" VALUES('16bd5609004e',80,40.0,'hostess',NULL,'TokenConfirmed','{"player":"P3"}');
INSERT INTO "entries" VALUES('16bd5609004e',81,40.0,'hostess',NULL,'AmountsSet','{"cents":[5000,4000,2000,500]}');
INSERT INTO "entries" VALUES('16bd5609004e',82,40.0,'hostess',NULL,'LoserWidened','{"widened":true}');
INSERT INTO "entries" VALUES('16bd5609004e',83,40.0,'hostess',NULL,'TieSettled','{"prize":"games","how":"split","drawn":null,"table":0}');
INSERT INTO "entries" VALUES('16bd5609004e',84,40.0,'hostess',NULL,'TieSettled','{"prize":"buncos","how":"roll_off","drawn":null,"table":0}');
INSERT INTO "entries" VALUES('16bd5609004e',85,40.0,'hostess',NULL,'RolledOff','{"prize":"buncos","player":"P8","face":3}');
INSERT INTO "entries" VALUES('16bd5609004e',86,40.0,'hostess',NULL,'RollOffUndone','{"prize":"buncos"}');
INSERT INTO "entries" VALUES('16bd5609004e',87,40.0,'hostess',NULL,'RolledOff','{"prize":"buncos","player":"P8","face":6}');
INSERT INTO "entries" VALUES('16bd5609004e',88,40.0,'hostess',NULL,'RolledOff','{"prize":"buncos","player":"P10","face":1}');
INSERT INTO "entries" VALUES('16bd5609004e',89,40.0,'hostess',NULL,'Revealed','{"prizes":["games"]}');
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
INSERT INTO "members" VALUES(1,'Renée Dubé','regular','renee@example.com','407-555-0102','',1,0,NULL);
CREATE TABLE night_results (
    night TEXT PRIMARY KEY,
    upto INTEGER NOT NULL,
    results TEXT NOT NULL
);
CREATE TABLE nights (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
INSERT INTO "nights" VALUES(1,'16bd5609004e');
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
INSERT INTO "schedule" VALUES('5cf04d02c2f8cb28',3,4,'19:00','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('house_rules','"# House rules for the Bunco table kit. Use them with --rules FILE.\nversion = 1\n\n# ---- The night ----\n\n# What you call these rules.\nname = \"ours\"\n\n# How you spell it. Such as Bunco or Bunko.\nspelling = \"Bunko\"\n\n# The targets of one set, in order. Such as 1, 2, 3, 4, 5, 6. Leave out the 1 to start at\n# twos, or give only 6.\ntargets = [1, 2]\n\n# Sets in a night. You can finish early or add one on the night.\nsets = 1\n\n# ---- Scoring ----\n\n# Points for three of the target.\nbunco_points = 21\n\n# Points for any other triple.\ntriple_points = 5\n\n# After such a triple, she rolls again.\ntriple_keeps_dice = true\n\n# The wipe-out roll. It clears the team''s points for the round.\n#   0: No wipe-out\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\nwipe_out_face = 6\n\n# A wipe-out ends her turn.\nwipe_out_ends_turn = true\n\n# It wipes out even when that number is the target.\nwipe_out_on_target = false\n\n# ---- The bell ----\n\n# Points that stop the Head Table.\ngoal = 21\n\n# The bell then rings by itself.\nbell_rings_itself = false\n\n# Time limit for a round, in minutes. 0 for none.\nround_minutes = 0\n\n# When the bell rings.\n#   \"finish_turn\": Whoever is rolling finishes her turn\n#   \"stop_dead\": Everyone stops at once\n#   \"everyone_rolls\": She finishes, and anyone who has not rolled gets a turn\nat_bell = \"finish_turn\"\n\n# If the teams are level.\n#   \"sudden_death\": One roll each until somebody scores\n#   \"one_more_turn\": Everyone takes one more turn\nties = \"sudden_death\"\n\n# ---- Tables and moves ----\n\n# After a round.\n#   \"ladder\": Winners go up; Head Table losers go to the bottom; other losers stay\n#   \"up_and_down\": Winners go up one table and losers go down one\nmoves = \"ladder\"\n\n# Pairs stay together at the Head Table.\nhead_pairs_stay = true\n\n# Who keeps her chair all night. Names as they are checked in, with commas between.\nfixed_chairs = [\"P2\"]\n\n# A big room. Pods are separate ladders under the one bell.\n#   0: One ladder\n#   3: Pods of about 3 tables\n#   4: Pods of about 4 tables\n#   5: Pods of about 5 tables\npod_tables = 3\n\n# The table below the Head Table.\n#   1: Table 1\n#   2: Table 2\nsecond_table_number = 1\n\n# Nicknames for the tables, from the top. Such as High, Mid, Low. Shown when there are just\n# that many tables.\ntable_nicknames = []\n\n# ---- The token ----\n\n# What the token is called.\ntoken_name = \"Traveling\"\n\n# It goes to whoever last rolled.\n#   \"chosen_triple\": The chosen triple\n#   \"bunco\": Three of the target\n#   \"any_triple\": Any three alike\n#   \"none\": There is no token\ntoken_trigger = \"chosen_triple\"\n\n# The chosen triple.\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\ntoken_face = 2\n\n# ---- Money and prizes ----\n\n# Buy-in, in cents. 0 for prizes without cash.\nbuy_in_cents = 500\n\n# Prizes.\n#   \"games\": Most wins\n#   \"buncos\": Most rolls of three of the target\n#   \"traveling\": Holding the token at the end\n#   \"loser\": Fewest wins\n#   \"triples\": Most other triples\n#   \"points\": Most points\n#   \"draw\": A draw among those who won nothing\nprizes = [\"games\", \"buncos\", \"traveling\", \"loser\"]\n"');
INSERT INTO "settings" VALUES('levels','{"brightness": 40, "volume": 60}');
INSERT INTO "settings" VALUES('night','"16bd5609004e"');
INSERT INTO "settings" VALUES('trays','{"head": {"login": "$7$101$uWVFKnlBlyuYOyXQ$HGS0yIqaE8/dCMuyDEVvrrH/xLuFU068OMtrS/Y44OrqQ76pJeRLSNQiW1+wAoexl6YMs0rD8mSW+HlWd16A5w==", "table": 0}}');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',1);
COMMIT;
