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
INSERT INTO "cursors" VALUES('head','s1',3);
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
INSERT INTO "entries" VALUES('1031d6da307f',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"2027-01-15","theme":"","edition":2}');
INSERT INTO "entries" VALUES('1031d6da307f',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('1031d6da307f',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('1031d6da307f',11,20.0,'hub',NULL,'Restored','{"run":144272510}');
INSERT INTO "entries" VALUES('1031d6da307f',12,20.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('1031d6da307f',13,20.0,'tray head',NULL,'Rang','{"table":0,"round":1,"attempt":144272510000,"phase":"seated","seating":"1-733ed77a","again":false}');
INSERT INTO "entries" VALUES('1031d6da307f',14,20.0,'tray head',NULL,'ThrowRefused','{"table":0,"round":1,"attempt":144272510000,"phase":"playing","seating":"1-733ed77a","reason":"snatched","picture":"head/p1","seen_from":0}');
INSERT INTO "entries" VALUES('1031d6da307f',15,20.0,'tray head',NULL,'Rolled','{"table":0,"round":1,"attempt":144272510000,"phase":"playing","seating":"1-733ed77a","dice":[1,1,4],"picture":null,"tapped":false,"after":null,"seen_from":0,"placed":true}');
INSERT INTO "entries" VALUES('1031d6da307f',16,20.0,'hostess',NULL,'RingTakenBack','{"ring":13}');
INSERT INTO "entries" VALUES('1031d6da307f',17,26.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":144272510001,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('1031d6da307f',18,26.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":144272510001,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('1031d6da307f',19,26.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":144272510001,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('1031d6da307f',20,26.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":144272510001,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('1031d6da307f',21,26.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":144272510001,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('1031d6da307f',22,32.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":144272510001,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('1031d6da307f',23,32.0,'hostess',NULL,'BellHeard','{"table":0,"round":1,"attempt":144272510001,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('1031d6da307f',24,32.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":144272510001,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('1031d6da307f',25,32.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('1031d6da307f',26,32.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P5","P3","P7"],["P8","P6","P4","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('1031d6da307f',27,32.0,'hostess',NULL,'WinnersOnly','{"table":1,"only":true}');
INSERT INTO "entries" VALUES('1031d6da307f',28,32.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('1031d6da307f',29,32.0,'hostess',NULL,'BuncoReported','{"round":1,"table":1,"seen":0,"chair":2}');
INSERT INTO "entries" VALUES('1031d6da307f',30,32.0,'hostess',NULL,'BuncoReported','{"round":1,"table":1,"seen":1,"chair":2}');
INSERT INTO "entries" VALUES('1031d6da307f',31,32.0,'hostess',NULL,'BuncoWithdrawn','{"round":1,"table":1,"seen":2,"chair":2}');
INSERT INTO "entries" VALUES('1031d6da307f',32,32.0,'hostess',NULL,'TokenReported','{"round":1,"table":1,"seen":3,"chair":2}');
INSERT INTO "entries" VALUES('1031d6da307f',33,32.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('1031d6da307f',34,32.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('1031d6da307f',35,32.0,'hostess',NULL,'TokenWithdrawn','{"round":1,"table":1,"seen":4}');
INSERT INTO "entries" VALUES('1031d6da307f',36,32.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('1031d6da307f',37,32.0,'hostess',NULL,'ActionUndone','{"action":34}');
INSERT INTO "entries" VALUES('1031d6da307f',38,32.0,'hostess',NULL,'LengthSet','{"rounds":1}');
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
INSERT INTO "members" VALUES(1,'Renée Dubé','regular','renee@example.com',NULL,'',1,0,NULL);
CREATE TABLE night_results (
    night TEXT PRIMARY KEY,
    upto INTEGER NOT NULL,
    results TEXT NOT NULL
);
CREATE TABLE nights (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
INSERT INTO "nights" VALUES(1,'1031d6da307f');
CREATE TABLE parts (
    of_table TEXT NOT NULL,
    key NOT NULL,
    changed INTEGER NOT NULL, -- the number of the commit that last changed the part
    checksum INTEGER NOT NULL,
    own_checksum INTEGER NOT NULL,
    PRIMARY KEY (of_table, key)
) WITHOUT ROWID;
INSERT INTO "parts" VALUES('','',33,0,1826324752);
INSERT INTO "parts" VALUES('cursors','head',11,416408876,1815300099);
INSERT INTO "parts" VALUES('entries','1031d6da307f',33,61076399608,2745641077);
INSERT INTO "parts" VALUES('members',1,13,1152835207,1599603859);
INSERT INTO "parts" VALUES('nights',1,1,191937765,1949186620);
INSERT INTO "parts" VALUES('replies','2027-02',14,4219920674,2124759883);
INSERT INTO "parts" VALUES('schedule','',0,1457541094,3313936375);
INSERT INTO "parts" VALUES('settings','house_rules',7,1763401652,119172498);
INSERT INTO "parts" VALUES('settings','levels',15,1779892847,4199034845);
INSERT INTO "parts" VALUES('settings','night',2,4198718606,1700633036);
INSERT INTO "parts" VALUES('settings','trays',5,2738105148,2920647696);
CREATE TABLE replies (
    meeting TEXT NOT NULL,
    member INTEGER NOT NULL REFERENCES members (id),
    coming INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (meeting, member)
);
INSERT INTO "replies" VALUES('2027-02',1,1,1);
CREATE TABLE schedule (
    club TEXT NOT NULL,
    week INTEGER NOT NULL,
    weekday INTEGER NOT NULL,
    time TEXT NOT NULL,
    zone TEXT NOT NULL
, together INTEGER NOT NULL DEFAULT 1, starts TEXT NOT NULL DEFAULT '', since TEXT NOT NULL DEFAULT '');
INSERT INTO "schedule" VALUES('274777f99c7c9e0b',3,4,'19:00','',1,'','');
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
INSERT INTO "settings" VALUES('levels','{"brightness": 40, "volume": 60}');
INSERT INTO "settings" VALUES('night','"1031d6da307f"');
INSERT INTO "settings" VALUES('trays','{"head": {"login": "$7$101$YMs2E2k46+7DAUhU$C34jEzvV2Q3Dpw2askBksxMxtStJ+sbuDrEQw4nMGMvp1JbpyiGY/3f5xrkuYLKTjbEvsBsE40xAsYOFbgT0gw==", "table": 0}}');
CREATE TABLE trial_nights (night TEXT PRIMARY KEY);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',1);
COMMIT;
