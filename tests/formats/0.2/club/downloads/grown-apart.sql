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
INSERT INTO "entries" VALUES('746e4122a6a8',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"2027-01-15","theme":"Snowflakes","edition":2}');
INSERT INTO "entries" VALUES('746e4122a6a8',2,10.0,'hostess',NULL,'CheckedIn','{"player":"1","name":"Ann","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',3,10.0,'hostess',NULL,'CheckedIn','{"player":"2","name":"Bea","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',4,10.0,'hostess',NULL,'CheckedIn','{"player":"3","name":"Cat","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',5,10.0,'hostess',NULL,'CheckedIn','{"player":"4","name":"Dee","paid":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',6,10.0,'hostess',NULL,'CheckedIn','{"player":"5","name":"Édith","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',7,10.0,'hostess',NULL,'CheckedIn','{"player":"6","name":"Fay","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',8,10.0,'hostess',NULL,'CheckedIn','{"player":"7","name":"Gail","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',9,10.0,'hostess',NULL,'CheckedIn','{"player":"8","name":"Jo","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',10,10.0,'hostess',NULL,'CheckedIn','{"player":"9","name":"Kay","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',11,10.0,'hostess',NULL,'CheckedIn','{"player":"10","name":"Liz","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',12,10.0,'hostess',NULL,'CheckedIn','{"player":"11","name":"O''Dell","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',13,10.0,'hostess',NULL,'CheckedIn','{"player":"12","name":"Pat","paid":true}');
INSERT INTO "entries" VALUES('746e4122a6a8',14,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["3","10","2","5"],["11","4","7","6"],["9","1","12","8"]],"pods":[3]}');
INSERT INTO "entries" VALUES('746e4122a6a8',15,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',16,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',17,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',18,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',19,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',20,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',21,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',22,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',23,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',24,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',25,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',26,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',27,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',28,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',29,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',30,22.0,'hostess',NULL,'BellHeard','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',31,22.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',32,22.0,'hostess',NULL,'BellHeard','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',33,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('746e4122a6a8',34,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["3","4","2","6"],["11","8","1","7"],["9","5","10","12"]],"pods":[3]}');
INSERT INTO "entries" VALUES('8f7385a8684f',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"2027-02-26","theme":"","edition":2}');
INSERT INTO "entries" VALUES('8f7385a8684f',2,10.0,'hostess',NULL,'CheckedIn','{"player":"1","name":"Ann","paid":true}');
INSERT INTO "entries" VALUES('8f7385a8684f',3,10.0,'hostess',NULL,'CheckedIn','{"player":"2","name":"Bea","paid":true}');
INSERT INTO "entries" VALUES('8f7385a8684f',4,10.0,'hostess',NULL,'CheckedIn','{"player":"3","name":"Cat","paid":true}');
INSERT INTO "entries" VALUES('8f7385a8684f',5,10.0,'hostess',NULL,'CheckedIn','{"player":"13","name":"Zoe","paid":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',6,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["2","3","1","13"]],"pods":[1]}');
INSERT INTO "entries" VALUES('8f7385a8684f',7,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('8f7385a8684f',8,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',9,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',10,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,1,1],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',11,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',12,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('8f7385a8684f',13,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["2","1","3","13"]],"pods":[1]}');
INSERT INTO "entries" VALUES('8f7385a8684f',14,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',15,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',16,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',17,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',18,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',19,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',20,34.0,'hostess',NULL,'BellHeard','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('8f7385a8684f',21,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('8f7385a8684f',22,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["2","1","13","3"]],"pods":[1]}');
INSERT INTO "entries" VALUES('8f7385a8684f',23,34.0,'hostess',NULL,'LengthSet','{"rounds":2}');
INSERT INTO "entries" VALUES('8f7385a8684f',24,34.0,'hostess',NULL,'Revealed','{"prizes":["games","buncos","traveling","loser"]}');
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
INSERT INTO "hostesses" VALUES('2027-01',0,1,1);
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
INSERT INTO "meetings" VALUES('2027-01','2027-01-15T18:30','2027-01-15','18:30','','',1,0,0,0);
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
INSERT INTO "members" VALUES(1,'Ann','regular','member0@example.com','407-555-0100','1 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(2,'Bea','regular','member1@example.com','407-555-0101','2 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(3,'Cat','regular','member2@example.com','407-555-0102','3 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(4,'Dee','regular','member3@example.com','407-555-0103','4 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(5,'Édith','regular','member4@example.com','407-555-0104','5 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(6,'Fay','regular','member5@example.com','407-555-0105','6 Oak St',0,0,NULL);
INSERT INTO "members" VALUES(7,'Gail','regular','member6@example.com','407-555-0106','7 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(8,'Jo','regular','member7@example.com','407-555-0107','8 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(9,'Kay','regular','member8@example.com','407-555-0108','9 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(10,'Liz','regular','member9@example.com','407-555-0109','10 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(11,'O''Dell','regular','member10@example.com','407-555-0110','11 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(12,'Pat','regular','member11@example.com','407-555-0111','12 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(13,'Zoe','guest',NULL,NULL,'',1,0,NULL);
CREATE TABLE night_results (
    night TEXT PRIMARY KEY,
    upto INTEGER NOT NULL,
    results TEXT NOT NULL
);
CREATE TABLE nights (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
INSERT INTO "nights" VALUES(1,'746e4122a6a8');
INSERT INTO "nights" VALUES(2,'8f7385a8684f');
CREATE TABLE parts (
    of_table TEXT NOT NULL,
    key NOT NULL,
    changed INTEGER NOT NULL, -- the number of the commit that last changed the part
    checksum INTEGER NOT NULL,
    own_checksum INTEGER NOT NULL,
    PRIMARY KEY (of_table, key)
) WITHOUT ROWID;
INSERT INTO "parts" VALUES('','',68,0,1271275950);
INSERT INTO "parts" VALUES('entries','746e4122a6a8',49,69913200711,2157523675);
INSERT INTO "parts" VALUES('entries','8f7385a8684f',68,53944094715,113740307);
INSERT INTO "parts" VALUES('hostesses','2027-01',26,1085420368,1969683995);
INSERT INTO "parts" VALUES('meetings','2027-01',26,186182258,2249167203);
INSERT INTO "parts" VALUES('members',1,13,1098444149,2878658993);
INSERT INTO "parts" VALUES('members',2,14,782035079,3216496727);
INSERT INTO "parts" VALUES('members',3,15,965895576,461089109);
INSERT INTO "parts" VALUES('members',4,16,38493678,1134511994);
INSERT INTO "parts" VALUES('members',5,17,1423602730,502069204);
INSERT INTO "parts" VALUES('members',6,18,3872977239,2686584452);
INSERT INTO "parts" VALUES('members',7,19,1320543857,994467411);
INSERT INTO "parts" VALUES('members',8,20,4275515128,3466773128);
INSERT INTO "parts" VALUES('members',9,21,4199998685,1042812741);
INSERT INTO "parts" VALUES('members',10,22,832193378,806474558);
INSERT INTO "parts" VALUES('members',11,23,3384800102,2706880575);
INSERT INTO "parts" VALUES('members',12,24,3914547811,2317115575);
INSERT INTO "parts" VALUES('members',13,50,70111579,2503601096);
INSERT INTO "parts" VALUES('nights',1,28,2039261441,333906844);
INSERT INTO "parts" VALUES('nights',2,51,2879748428,1168249982);
INSERT INTO "parts" VALUES('schedule','',26,1722003422,3342679004);
INSERT INTO "parts" VALUES('settings','house_rules',27,1763401652,1953487681);
INSERT INTO "parts" VALUES('settings','night',52,534557081,1951989840);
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
INSERT INTO "schedule" VALUES('65c1db6c51a2e6ca',3,4,'18:30','America/New_York',1,'2027-01-15','2027-01-10');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('house_rules','"# House rules for the Bunco table kit. Use them with --rules FILE.\nversion = 2\n\n# ---- The night ----\n\n# What you call these rules.\nname = \"oviedo\"\n\n# How you spell it. Such as Bunco or Bunko.\nspelling = \"Bunko\"\n\n# The targets of one set, in order. Such as 1, 2, 3, 4, 5, 6. Leave out the 1 to start at\n# twos, or give only 6.\ntargets = [1, 2, 3, 4, 5, 6]\n\n# Sets in a night. You can finish early or add one on the night.\nsets = 4\n\n# ---- Scoring ----\n\n# Points for three of the target.\nbunco_points = 21\n\n# Points for any other triple.\ntriple_points = 5\n\n# After such a triple, she rolls again.\ntriple_keeps_dice = true\n\n# The wipe-out roll. It clears the team''s points for the round.\n#   0: No wipe-out\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\nwipe_out_face = 0\n\n# A wipe-out ends her turn.\nwipe_out_ends_turn = true\n\n# It wipes out even when that number is the target.\nwipe_out_on_target = false\n\n# The camera may put right whose roll it was. It sees which side a throw comes from. Without\n# it, only the lamp and buttons decide.\nuse_sightings = true\n\n# Who rolls first.\n#   \"in_turn\": Each chair in turn, round by round\n#   \"highest_die\": Whoever throws the highest die before the bell\nstarter = \"in_turn\"\n\n# ---- The bell ----\n\n# Points that stop the Head Table.\ngoal = 21\n\n# The bell then rings by itself.\nbell_rings_itself = false\n\n# Three of the target, at any table, rings the bell.\nbunco_ends_round = false\n\n# Time limit for a round, in minutes. 0 for none.\nround_minutes = 0\n\n# When the bell rings.\n#   \"finish_turn\": Whoever is rolling finishes her turn\n#   \"stop_dead\": Everyone stops at once\n#   \"everyone_rolls\": She finishes, and anyone who has not rolled gets a turn\nat_bell = \"finish_turn\"\n\n# If the teams are level.\n#   \"sudden_death\": One roll each until somebody scores\n#   \"one_more_turn\": Everyone takes one more turn\nties = \"sudden_death\"\n\n# ---- Tables and moves ----\n\n# After a round.\n#   \"ladder\": Winners go up; Head Table losers go to the bottom; other losers stay\n#   \"up_and_down\": Winners go up one table and losers go down one\n#   \"winners_only\": Only winners move: up, or from the Head Table to the bottom\n#   \"losers_only\": Only losers move: down, or from the bottom to the Head Table\nmoves = \"ladder\"\n\n# Pairs stay together at the Head Table.\nhead_pairs_stay = true\n\n# Who keeps her chair all night. Names as they are checked in, with commas between.\nfixed_chairs = []\n\n# A big room. Pods are separate ladders under the one bell.\n#   0: One ladder\n#   3: Pods of about 3 tables\n#   4: Pods of about 4 tables\n#   5: Pods of about 5 tables\npod_tables = 0\n\n# The table below the Head Table.\n#   1: Table 1\n#   2: Table 2\nsecond_table_number = 1\n\n# Nicknames for the tables, from the top. Such as High, Mid, Low. Shown when there are just\n# that many tables.\ntable_nicknames = []\n\n# ---- The token ----\n\n# What the token is called.\ntoken_name = \"Traveling\"\n\n# It goes to whoever last rolled.\n#   \"chosen_triple\": The chosen triple\n#   \"bunco\": Three of the target\n#   \"any_triple\": Any three alike\n#   \"wipe_out\": A wipe-out\n#   \"none\": There is no token\ntoken_trigger = \"chosen_triple\"\n\n# The chosen triple.\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\ntoken_face = 2\n\n# ---- Money and prizes ----\n\n# Buy-in, in cents. 0 for prizes without cash.\nbuy_in_cents = 500\n\n# Kept back from each buy-in, in cents.\nkept_cents = 0\n\n# What is not paid out goes to. Such as the kitty, or charity.\nkept_for = \"the kitty\"\n\n# Prizes.\n#   \"games\": Most wins\n#   \"buncos\": Most rolls of three of the target\n#   \"traveling\": Holding the token at the end\n#   \"loser\": Fewest wins\n#   \"triples\": Most other triples\n#   \"points\": Most points\n#   \"draw\": A draw among those who won nothing\nprizes = [\"games\", \"buncos\", \"traveling\", \"loser\"]\n\n# Prizes of your own. Each has a fixed amount, or shares of what the fixed amounts leave, or\n# neither.\n#   For example: [{name = \"Second\", goes_to = \"most\", of = \"wins\", place = 2, cents = 500}]\n#   goes_to: most, fewest, first, last, token, even, draw, choice\n#   of: wins, losses, buncos, triples, points, wipe_outs, tokens\n#   place: 2 for the runner-up. cents: a fixed amount. shares: of the rest.\nown_prizes = []\n\n# One prize to a player. She keeps the one that is listed first, and any other passes to the\n# runner-up.\none_prize_each = false\n"');
INSERT INTO "settings" VALUES('night','"8f7385a8684f"');
CREATE TABLE trial_nights (night TEXT PRIMARY KEY);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',13);
COMMIT;
