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
INSERT INTO "entries" VALUES('105805a12d12',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1,2,3],"bunco_points":21,"triple_points":5,"goal":4,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2027-01-15","theme":""}');
INSERT INTO "entries" VALUES('105805a12d12',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',10,10.0,'hostess',NULL,'CheckedIn','{"player":"P9","name":"P9","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',11,10.0,'hostess',NULL,'CheckedIn','{"player":"P10","name":"P10","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',12,10.0,'hostess',NULL,'CheckedIn','{"player":"P11","name":"P11","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',13,10.0,'hostess',NULL,'CheckedIn','{"player":"P12","name":"P12","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',14,10.0,'hostess',NULL,'CheckedIn','{"player":"P13","name":"P13","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',15,10.0,'hostess',NULL,'CheckedIn','{"player":"P14","name":"P14","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',16,10.0,'hostess',NULL,'CheckedIn','{"player":"P15","name":"P15","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',17,10.0,'hostess',NULL,'CheckedIn','{"player":"P16","name":"P16","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',18,10.0,'hostess',NULL,'CheckedIn','{"player":"P17","name":"P17","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',19,10.0,'hostess',NULL,'CheckedIn','{"player":"P18","name":"P18","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',20,10.0,'hostess',NULL,'CheckedIn','{"player":"P19","name":"P19","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',21,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"],["P9","P10","P11","P12"],["P13","P14","P15","P16"],["P17","P18","P19",null]],"pods":[5]}');
INSERT INTO "entries" VALUES('105805a12d12',22,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('105805a12d12',23,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',24,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[4,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',25,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":0,"winners":0,"points":null,"buncos":null,"token":2}');
INSERT INTO "entries" VALUES('105805a12d12',26,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',27,22.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[3,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',28,22.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[4,4,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',29,22.0,'hostess',NULL,'BellHeard','{"table":4,"round":1,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',30,22.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',31,22.0,'hostess',NULL,'Paused','{"paused":true}');
INSERT INTO "entries" VALUES('105805a12d12',32,28.0,'hostess',NULL,'ResultSet','{"round":1,"table":3,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,1],"token":null}');
INSERT INTO "entries" VALUES('105805a12d12',33,28.0,'hostess',NULL,'Paused','{"paused":false}');
INSERT INTO "entries" VALUES('105805a12d12',34,28.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":0,"phase":"tie","dice":[1,3,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',35,28.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":0,"winners":1,"points":null,"buncos":[1,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('105805a12d12',36,28.0,'hostess',NULL,'BellHeard','{"table":2,"round":1,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',37,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"last","dice":[1,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',38,28.0,'hostess',NULL,'RollClaimed','{"table":2,"round":1,"attempt":0,"phase":"last","chair":0}');
INSERT INTO "entries" VALUES('105805a12d12',39,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"last","dice":[1,2,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',40,28.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',41,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"last","dice":[4,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',42,28.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('105805a12d12',43,28.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P6","P3","P8"],["P5","P11","P9","P7"],["P12","P10","P15","P13"],["P16","P14","P19","P17"],[null,"P18","P4","P2"]],"pods":[5]}');
INSERT INTO "entries" VALUES('105805a12d12',44,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',45,34.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":0,"phase":"playing","dice":[3,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',46,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":0,"phase":"playing","dice":[1,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',47,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","dice":[5,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',48,34.0,'hostess',NULL,'ResultSet','{"round":1,"table":2,"seen":1,"winners":1,"points":null,"buncos":[1,2,0,0],"token":1}');
INSERT INTO "entries" VALUES('105805a12d12',49,40.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',50,40.0,'hostess',NULL,'ResultSet','{"round":2,"table":1,"seen":0,"winners":0,"points":null,"buncos":[2,2,2,0],"token":null}');
INSERT INTO "entries" VALUES('105805a12d12',51,40.0,'hostess',NULL,'BellHeard','{"table":3,"round":2,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',52,40.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","dice":[3,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',53,40.0,'hostess',NULL,'BellHeard','{"table":2,"round":2,"attempt":0,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',54,40.0,'hostess',NULL,'RingTakenBack','{"ring":49}');
INSERT INTO "entries" VALUES('105805a12d12',55,46.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":1,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',56,46.0,'hostess',NULL,'BellHeard','{"table":1,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',57,46.0,'hostess',NULL,'BellHeard','{"table":3,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',58,46.0,'hostess',NULL,'ResultSet','{"round":1,"table":4,"seen":0,"winners":1,"points":null,"buncos":[2,0,2,1],"token":0}');
INSERT INTO "entries" VALUES('105805a12d12',59,46.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"tie","dice":[6,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',60,46.0,'hostess',NULL,'BellHeard','{"table":2,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',61,46.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":1,"phase":"tie","dice":[2,2,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',62,46.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":1,"phase":"last","dice":[4,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',63,46.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":1,"phase":"playing","dice":[2,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',64,46.0,'hostess',NULL,'BellHeard','{"table":4,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',65,46.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":1,"phase":"last","dice":[5,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',66,46.0,'hostess',NULL,'ChairFixed','{"player":"P18","fixed":true}');
INSERT INTO "entries" VALUES('105805a12d12',67,46.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":1,"phase":"last","dice":[4,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',68,46.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('105805a12d12',69,46.0,'hub',NULL,'Seated','{"round":3,"seating":[["P11","P6","P7","P8"],["P5","P13","P10","P9"],["P12","P19","P16","P15"],["P17","P14","P2",null],["P1","P18","P4","P3"]],"pods":[5]}');
INSERT INTO "entries" VALUES('105805a12d12',70,52.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":1,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',71,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[1,6,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',72,52.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":1,"phase":"playing","dice":[4,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',73,52.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":1,"phase":"playing","dice":[4,5,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',74,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[4,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',75,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[3,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',76,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[6,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',77,52.0,'hostess',NULL,'Paused','{"paused":true}');
INSERT INTO "entries" VALUES('105805a12d12',78,52.0,'hostess',NULL,'Paused','{"paused":false}');
INSERT INTO "entries" VALUES('105805a12d12',79,52.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":1,"phase":"playing","dice":[4,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',80,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[3,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',81,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[1,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',82,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[3,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',83,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[2,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',84,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[3,1,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',85,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[6,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',86,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[3,6,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',87,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[3,2,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',88,52.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',89,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[1,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',90,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',91,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[2,2,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',92,52.0,'hostess',NULL,'Changed','{"round":1,"table":1,"seen":1,"roll":27,"dice":[3,3,4]}');
INSERT INTO "entries" VALUES('105805a12d12',93,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[3,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',94,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[1,2,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',95,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[6,1,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',96,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[6,6,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',97,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[6,1,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',98,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',99,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[5,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',100,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[3,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',101,52.0,'hostess',NULL,'Undone','{"table":4,"round":3,"attempt":1,"phase":"playing"}');
INSERT INTO "entries" VALUES('105805a12d12',102,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',103,52.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":1,"phase":"playing","dice":[2,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',104,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[2,5,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',105,52.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":1,"phase":"playing","dice":[4,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',106,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[4,1,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',107,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[6,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',108,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[1,6,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',109,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',110,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[1,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',111,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',112,52.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":1,"phase":"playing","dice":[3,5,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',113,52.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',114,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[5,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',115,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',116,52.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('105805a12d12',117,52.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":1,"phase":"playing","dice":[3,3,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',118,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[4,1,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',119,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[4,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',120,52.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":1,"phase":"playing","dice":[1,6,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',121,52.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":1,"phase":"playing","dice":[4,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',122,52.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":1,"phase":"playing","dice":[1,2,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',123,52.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":1,"phase":"playing","dice":[1,5,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',124,52.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',125,52.0,'hostess',NULL,'RingTakenBack','{"ring":70}');
INSERT INTO "entries" VALUES('105805a12d12',126,58.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":2,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',127,58.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":2,"phase":"playing","dice":[4,5,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',128,58.0,'hostess',NULL,'ResultSet','{"round":1,"table":2,"seen":2,"winners":0,"points":null,"buncos":[0,0,0,1],"token":0}');
INSERT INTO "entries" VALUES('105805a12d12',129,58.0,'hostess',NULL,'ResultSet','{"round":2,"table":4,"seen":0,"winners":1,"points":null,"buncos":null,"token":1}');
INSERT INTO "entries" VALUES('105805a12d12',130,58.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":2,"phase":"playing","dice":[2,3,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',131,58.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":2,"phase":"playing","dice":[6,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',132,58.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":2,"phase":"playing","dice":[3,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',133,58.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":2,"phase":"playing","dice":[6,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',134,58.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":2,"phase":"playing","dice":[6,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',135,58.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":2,"phase":"playing","dice":[2,5,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',136,58.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":2,"phase":"playing","dice":[4,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',137,58.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":2,"phase":"playing","dice":[1,2,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',138,64.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":2,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',139,64.0,'hostess',NULL,'LengthSet','{"rounds":5}');
INSERT INTO "entries" VALUES('105805a12d12',140,64.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',141,64.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":2,"phase":"playing","dice":[1,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',142,64.0,'hostess',NULL,'BellHeard','{"table":2,"round":3,"attempt":2,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',143,64.0,'hostess',NULL,'BellHeard','{"table":1,"round":3,"attempt":2,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',144,64.0,'hostess',NULL,'ResultSet','{"round":3,"table":0,"seen":0,"winners":0,"points":null,"buncos":[1,2,0,0],"token":null}');
INSERT INTO "entries" VALUES('105805a12d12',145,64.0,'hostess',NULL,'BellHeard','{"table":3,"round":3,"attempt":2,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',146,64.0,'hostess',NULL,'Left','{"player":"P10"}');
INSERT INTO "entries" VALUES('105805a12d12',147,64.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":2,"phase":"tie","dice":[5,6,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',148,64.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":2,"phase":"tie","dice":[2,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',149,64.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":2,"phase":"tie","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',150,64.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":2,"phase":"playing","dice":[4,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',151,64.0,'hostess',NULL,'BellHeard','{"table":4,"round":3,"attempt":2,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',152,64.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":2,"phase":"last","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',153,64.0,'hostess',NULL,'Swapped','{"round":1,"one":[1,0],"other":[0,1]}');
INSERT INTO "entries" VALUES('105805a12d12',154,64.0,'hostess',NULL,'Rolled','{"table":4,"round":3,"attempt":2,"phase":"last","dice":[6,5,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',155,64.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('105805a12d12',156,64.0,'hub',NULL,'Seated','{"round":4,"seating":[["P11","P13","P7","P9"],["P5","P15","P19",null],["P12","P2","P17","P16"],[null,"P14","P3","P8"],["P1","P18","P6","P4"]],"pods":[5]}');
INSERT INTO "entries" VALUES('105805a12d12',157,64.0,'hostess',NULL,'Undone','{"table":3,"round":4,"attempt":2,"phase":"seated"}');
INSERT INTO "entries" VALUES('105805a12d12',158,64.0,'hostess',NULL,'RollClaimed','{"table":2,"round":3,"attempt":2,"phase":"done","chair":3}');
INSERT INTO "entries" VALUES('105805a12d12',159,64.0,'hostess',NULL,'Rolled','{"table":3,"round":3,"attempt":2,"phase":"last","dice":[5,1,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',160,64.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('105805a12d12',161,64.0,'hub',NULL,'Seated','{"round":4,"seating":[["P11","P13","P7","P9"],["P5","P15","P19",null],["P12","P2","P17","P16"],[null,"P14","P3","P8"],["P1","P18","P6","P4"]],"pods":[5]}');
INSERT INTO "entries" VALUES('105805a12d12',162,70.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":3,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',163,70.0,'hostess',NULL,'Rolled','{"table":4,"round":4,"attempt":3,"phase":"playing","dice":[1,5,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',164,70.0,'hostess',NULL,'Rolled','{"table":0,"round":4,"attempt":3,"phase":"playing","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',165,76.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":3,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',166,76.0,'hostess',NULL,'BellHeard','{"table":1,"round":4,"attempt":3,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',167,76.0,'hostess',NULL,'BellHeard','{"table":4,"round":4,"attempt":3,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',168,76.0,'hostess',NULL,'Rolled','{"table":2,"round":4,"attempt":3,"phase":"playing","dice":[5,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',169,76.0,'hostess',NULL,'Rolled','{"table":4,"round":4,"attempt":3,"phase":"last","dice":[2,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',170,76.0,'hostess',NULL,'Rolled','{"table":2,"round":4,"attempt":3,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',171,76.0,'hostess',NULL,'BellHeard','{"table":3,"round":4,"attempt":3,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',172,76.0,'hostess',NULL,'TurnClaimed','{"table":3,"round":4,"attempt":3,"phase":"tie","chair":2}');
INSERT INTO "entries" VALUES('105805a12d12',173,76.0,'hostess',NULL,'Rolled','{"table":1,"round":4,"attempt":3,"phase":"tie","dice":[1,5,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',174,76.0,'hostess',NULL,'Rolled','{"table":3,"round":4,"attempt":3,"phase":"tie","dice":[2,5,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',175,76.0,'hostess',NULL,'BellHeard','{"table":2,"round":4,"attempt":3,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',176,76.0,'hostess',NULL,'Rolled','{"table":2,"round":4,"attempt":3,"phase":"last","dice":[4,2,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',177,76.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',178,76.0,'hostess',NULL,'Rolled','{"table":2,"round":4,"attempt":3,"phase":"last","dice":[4,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',179,76.0,'hostess',NULL,'Rolled','{"table":3,"round":4,"attempt":3,"phase":"tie","dice":[3,6,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',180,76.0,'hostess',NULL,'ChairFixed','{"player":"P15","fixed":true}');
INSERT INTO "entries" VALUES('105805a12d12',181,76.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('105805a12d12',182,76.0,'hostess',NULL,'Rolled','{"table":3,"round":4,"attempt":3,"phase":"tie","dice":[5,1,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',183,76.0,'hub',NULL,'RoundEnded','{"round":4}');
INSERT INTO "entries" VALUES('105805a12d12',184,76.0,'hub',NULL,'Seated','{"round":5,"seating":[["P17","P13",null,"P9"],["P5","P15","P12","P19"],["P16","P2","P3",null],["P8","P14","P4","P7"],["P1","P18","P11","P6"]],"pods":[5]}');
INSERT INTO "entries" VALUES('105805a12d12',185,76.0,'hostess',NULL,'ResultSet','{"round":1,"table":2,"seen":3,"winners":0,"points":null,"buncos":[1,2,2,0],"token":null}');
INSERT INTO "entries" VALUES('105805a12d12',186,82.0,'hostess',NULL,'Rang','{"table":0,"round":5,"attempt":3,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',187,82.0,'hostess',NULL,'Rolled','{"table":3,"round":5,"attempt":3,"phase":"playing","dice":[5,6,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',188,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[6,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',189,82.0,'hostess',NULL,'CheckedIn','{"player":"P17","name":"P17","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',190,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[4,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',191,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[4,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',192,82.0,'hostess',NULL,'TokenConfirmed','{"player":"P17"}');
INSERT INTO "entries" VALUES('105805a12d12',193,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[5,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',194,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[1,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',195,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[2,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',196,82.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":2,"winners":1,"points":null,"buncos":[2,1,0,0],"token":1}');
INSERT INTO "entries" VALUES('105805a12d12',197,82.0,'hostess',NULL,'Rolled','{"table":3,"round":5,"attempt":3,"phase":"playing","dice":[5,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',198,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[1,6,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',199,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[3,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',200,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[4,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',201,82.0,'hostess',NULL,'Rolled','{"table":3,"round":5,"attempt":3,"phase":"playing","dice":[4,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',202,82.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":3,"phase":"playing","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',203,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[6,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',204,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[5,6,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',205,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[3,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',206,82.0,'hostess',NULL,'Rolled','{"table":3,"round":5,"attempt":3,"phase":"playing","dice":[5,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',207,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[5,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',208,82.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":3,"phase":"playing","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',209,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[5,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',210,82.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('105805a12d12',211,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[1,6,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',212,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[2,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',213,82.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',214,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[2,6,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',215,82.0,'hostess',NULL,'Rolled','{"table":0,"round":5,"attempt":3,"phase":"playing","dice":[3,5,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',216,82.0,'hostess',NULL,'Undone','{"table":2,"round":5,"attempt":3,"phase":"playing"}');
INSERT INTO "entries" VALUES('105805a12d12',217,82.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":3,"phase":"playing","dice":[1,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',218,82.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":3,"phase":"playing","dice":[4,1,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',219,82.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('105805a12d12',220,82.0,'hostess',NULL,'Rolled','{"table":0,"round":5,"attempt":3,"phase":"playing","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',221,88.0,'hostess',NULL,'Rang','{"table":0,"round":5,"attempt":3,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',222,88.0,'hostess',NULL,'Struck','{"round":4,"table":2,"seen":0,"roll":176,"struck":true}');
INSERT INTO "entries" VALUES('105805a12d12',223,88.0,'hostess',NULL,'BellHeard','{"table":4,"round":5,"attempt":3,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',224,88.0,'hostess',NULL,'RingTakenBack','{"ring":221}');
INSERT INTO "entries" VALUES('105805a12d12',225,94.0,'hostess',NULL,'Rang','{"table":0,"round":5,"attempt":4,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('105805a12d12',226,94.0,'hostess',NULL,'Inserted','{"round":3,"table":3,"seen":1,"before":75,"dice":[5,2,4],"chair":null}');
INSERT INTO "entries" VALUES('105805a12d12',227,94.0,'hostess',NULL,'BellHeard','{"table":4,"round":5,"attempt":4,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',228,94.0,'hostess',NULL,'BellHeard','{"table":2,"round":5,"attempt":4,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',229,94.0,'hostess',NULL,'Rolled','{"table":2,"round":5,"attempt":4,"phase":"tie","dice":[6,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',230,94.0,'hostess',NULL,'Rolled','{"table":4,"round":5,"attempt":4,"phase":"last","dice":[3,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',231,94.0,'hostess',NULL,'BellHeard','{"table":3,"round":5,"attempt":4,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',232,94.0,'hostess',NULL,'RollClaimed','{"table":1,"round":5,"attempt":4,"phase":"playing","chair":1}');
INSERT INTO "entries" VALUES('105805a12d12',233,94.0,'hostess',NULL,'BellHeard','{"table":1,"round":5,"attempt":4,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('105805a12d12',234,94.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":4,"phase":"last","dice":[1,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',235,94.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":4,"phase":"tie","dice":[6,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',236,94.0,'hostess',NULL,'Rolled','{"table":3,"round":5,"attempt":4,"phase":"tie","dice":[6,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',237,94.0,'hostess',NULL,'Rolled','{"table":1,"round":5,"attempt":4,"phase":"tie","dice":[1,5,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('105805a12d12',238,94.0,'hub',NULL,'RoundEnded','{"round":5}');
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
INSERT INTO "nights" VALUES(1,'105805a12d12');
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
INSERT INTO "schedule" VALUES('967a34d35ce19c91',3,4,'19:00','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"105805a12d12"');
DELETE FROM "sqlite_sequence";
COMMIT;
