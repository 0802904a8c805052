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
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":1,"targets":[1,2,3],"bunco_points":21,"triple_points":5,"goal":4,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"at_bell":"finish_turn","bell_rings_itself":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"prizes":["games","buncos","traveling","loser"]},"date":"2027-01-15","theme":""}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',10,10.0,'hostess',NULL,'CheckedIn','{"player":"P9","name":"P9","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',11,10.0,'hostess',NULL,'CheckedIn','{"player":"P10","name":"P10","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',12,10.0,'hostess',NULL,'CheckedIn','{"player":"P11","name":"P11","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',13,10.0,'hostess',NULL,'CheckedIn','{"player":"P12","name":"P12","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',14,10.0,'hostess',NULL,'CheckedIn','{"player":"P13","name":"P13","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',15,10.0,'hostess',NULL,'CheckedIn','{"player":"P14","name":"P14","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',16,10.0,'hostess',NULL,'CheckedIn','{"player":"P15","name":"P15","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',17,10.0,'hostess',NULL,'CheckedIn','{"player":"P16","name":"P16","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',18,10.0,'hostess',NULL,'CheckedIn','{"player":"P17","name":"P17","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',19,10.0,'hostess',NULL,'CheckedIn','{"player":"P18","name":"P18","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',20,10.0,'hostess',NULL,'CheckedIn','{"player":"P19","name":"P19","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',21,10.0,'hostess',NULL,'CheckedIn','{"player":"P20","name":"P20","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',22,10.0,'hostess',NULL,'CheckedIn','{"player":"P21","name":"P21","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',23,10.0,'hostess',NULL,'CheckedIn','{"player":"P22","name":"P22","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',24,10.0,'hostess',NULL,'CheckedIn','{"player":"P23","name":"P23","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',25,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"],["P9","P10","P11","P12"],["P13","P14","P15","P16"],["P17","P18","P19","P20"],["P21","P22","P23",null]],"pods":[6]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',26,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',27,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',28,16.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":0,"phase":"playing","dice":[1,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',29,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[6,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',30,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[1,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',31,16.0,'hostess',NULL,'Undone','{"table":1,"round":1,"attempt":0,"phase":"playing"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',32,16.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":0,"phase":"playing","dice":[6,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',33,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[3,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',34,16.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":0,"phase":"playing","dice":[4,5,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',35,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[2,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',36,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","dice":[5,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',37,16.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',38,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[6,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',39,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[4,5,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',40,16.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":0,"phase":"playing","dice":[6,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',41,16.0,'hostess',NULL,'TokenConfirmed','{"player":"P9"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',42,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[5,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',43,16.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":0,"phase":"playing","dice":[3,2,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',44,16.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',45,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[4,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',46,16.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":0,"phase":"playing","dice":[3,2,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',47,16.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',48,16.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',49,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[5,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',50,16.0,'hostess',NULL,'TokenConfirmed','{"player":"P12"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',51,16.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":0,"phase":"playing","dice":[3,5,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',52,16.0,'hostess',NULL,'Struck','{"round":1,"table":2,"seen":0,"roll":49,"struck":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',53,16.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":0,"phase":"playing","dice":[6,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',54,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[4,1,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',55,16.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":0,"phase":"playing","dice":[1,5,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',56,16.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":0,"phase":"playing","dice":[6,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',57,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[1,1,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',58,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[2,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',59,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[1,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',60,16.0,'hostess',NULL,'TableFinished','{"table":3,"round":1,"attempt":0,"phase":"playing"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',61,16.0,'hostess',NULL,'Left','{"player":"P1"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',62,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[4,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',63,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","dice":[5,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',64,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":1,"winners":0,"points":null,"buncos":[1,0,2,0],"token":0}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',65,16.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":0,"phase":"playing","dice":[2,6,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',66,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[3,5,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',67,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[2,6,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',68,16.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":0,"phase":"last","dice":[3,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',69,16.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":0,"phase":"last","dice":[1,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',70,16.0,'hostess',NULL,'LengthSet','{"rounds":4}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',71,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","dice":[6,5,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',72,16.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":0,"phase":"playing","dice":[6,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',73,16.0,'hostess',NULL,'RingTakenBack','{"ring":27}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',74,16.0,'hub',NULL,'Seated','{"round":1,"seating":[[null,"P2","P3","P4"],["P5","P6","P7","P8"],["P9","P10","P11","P12"],["P13","P14","P15","P16"],["P17","P18","P19","P20"],["P21","P22","P23",null]],"pods":[6]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',75,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":1,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',76,22.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":1,"phase":"playing","dice":[1,4,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',77,22.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":1,"phase":"playing","dice":[2,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',78,22.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":1,"phase":"playing","dice":[5,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',79,22.0,'hostess',NULL,'TokenConfirmed','{"player":"P3"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',80,22.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":1,"phase":"playing","dice":[6,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',81,28.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":1,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',82,28.0,'hostess',NULL,'Swapped','{"round":1,"one":[2,0],"other":[0,1]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',83,28.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":1,"phase":"playing","dice":[2,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',84,28.0,'hostess',NULL,'BellHeard','{"table":3,"round":1,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',85,28.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":1,"phase":"playing","dice":[3,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',86,28.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":1,"phase":"last","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',87,28.0,'hostess',NULL,'BellHeard','{"table":2,"round":1,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',88,28.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":1,"phase":"last","dice":[5,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',89,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[4,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',90,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[6,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',91,28.0,'hostess',NULL,'LengthSet','{"rounds":4}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',92,28.0,'hostess',NULL,'Rolled','{"table":4,"round":1,"attempt":1,"phase":"playing","dice":[4,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',93,28.0,'hostess',NULL,'BellHeard','{"table":4,"round":1,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',94,28.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":0,"winners":1,"points":null,"buncos":null,"token":3}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',95,28.0,'hostess',NULL,'ResultSet','{"round":1,"table":4,"seen":0,"winners":0,"points":null,"buncos":[0,2,0,0],"token":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',96,28.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":1,"phase":"playing","dice":[3,2,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',97,28.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',98,28.0,'hostess',NULL,'Changed','{"round":1,"table":3,"seen":0,"roll":77,"dice":[6,5,5]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',99,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[5,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',100,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[5,4,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',101,28.0,'hostess',NULL,'BellHeard','{"table":5,"round":1,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',102,28.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":1,"phase":"last","dice":[1,6,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',103,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[6,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',104,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[3,5,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',105,28.0,'hostess',NULL,'Left','{"player":"P4"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',106,28.0,'hostess',NULL,'Rolled','{"table":5,"round":1,"attempt":1,"phase":"tie","dice":[3,1,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',107,28.0,'hostess',NULL,'Rolled','{"table":3,"round":1,"attempt":1,"phase":"last","dice":[6,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',108,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[2,6,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',109,28.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":1,"phase":"tie","dice":[1,1,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',110,28.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',111,28.0,'hub',NULL,'Seated','{"round":2,"seating":[[null,"P6","P3","P8"],["P5","P12","P10","P7"],["P2","P16","P14","P11"],["P13","P19","P17","P15"],["P20","P18",null,"P22"],["P21",null,"P9","P23"]],"pods":[6]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',112,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":1,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',113,34.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":1,"phase":"playing","dice":[1,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',114,34.0,'hostess',NULL,'ResultSet','{"round":2,"table":1,"seen":0,"winners":0,"points":null,"buncos":[2,0,0,2],"token":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',115,34.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',116,34.0,'hostess',NULL,'Struck','{"round":1,"table":5,"seen":0,"roll":106,"struck":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',117,34.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',118,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"playing","dice":[2,5,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',119,34.0,'hostess',NULL,'TurnClaimed','{"table":0,"round":2,"attempt":1,"phase":"playing","chair":0}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',120,34.0,'hostess',NULL,'ResultSet','{"round":1,"table":2,"seen":1,"winners":1,"points":null,"buncos":[1,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',121,34.0,'hostess',NULL,'TokenConfirmed','{"player":"P21"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',122,34.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":1,"phase":"playing","dice":[3,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',123,34.0,'hostess',NULL,'Rolled','{"table":5,"round":2,"attempt":1,"phase":"playing","dice":[3,1,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',124,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[1,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',125,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"playing","dice":[2,2,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',126,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"playing","dice":[5,3,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',127,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[3,1,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',128,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[3,5,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',129,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"playing","dice":[3,4,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',130,34.0,'hostess',NULL,'TurnClaimed','{"table":4,"round":2,"attempt":1,"phase":"playing","chair":1}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',131,34.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":1,"phase":"playing","dice":[4,5,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',132,34.0,'hostess',NULL,'Rolled','{"table":5,"round":2,"attempt":1,"phase":"playing","dice":[6,6,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',133,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[5,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',134,34.0,'hostess',NULL,'Rolled','{"table":5,"round":2,"attempt":1,"phase":"playing","dice":[2,1,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',135,34.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":1,"phase":"playing","dice":[6,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',136,34.0,'hostess',NULL,'Swapped','{"round":2,"one":[0,3],"other":[0,1]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',137,34.0,'hostess',NULL,'Rolled','{"table":5,"round":2,"attempt":1,"phase":"playing","dice":[6,4,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',138,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[5,2,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',139,34.0,'hostess',NULL,'Rolled','{"table":5,"round":2,"attempt":1,"phase":"playing","dice":[3,3,4],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',140,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"playing","dice":[1,6,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',141,34.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":1,"phase":"playing","dice":[4,4,2],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',142,34.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":1,"winners":0,"points":null,"buncos":null,"token":2}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',143,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[6,4,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',144,34.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":2,"winners":0,"points":null,"buncos":[0,0,1,0],"token":0}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',145,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[3,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',146,34.0,'hostess',NULL,'Swapped','{"round":1,"one":[1,0],"other":[0,1]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',147,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[6,3,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',148,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"playing","dice":[1,3,3],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',149,34.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":1,"phase":"playing","dice":[5,2,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',150,34.0,'hostess',NULL,'Rolled','{"table":3,"round":2,"attempt":1,"phase":"playing","dice":[2,3,1],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',151,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[2,3,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',152,34.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":1,"phase":"playing","dice":[6,2,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',153,34.0,'hostess',NULL,'Left','{"player":"P18"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',154,40.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":1,"phase":"ring","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',155,40.0,'hostess',NULL,'BellHeard','{"table":2,"round":2,"attempt":1,"phase":"playing","late":false,"tapped":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',156,40.0,'hostess',NULL,'Paid','{"player":"P1","paid":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',157,40.0,'hostess',NULL,'Changed','{"round":1,"table":0,"seen":4,"roll":80,"dice":[3,4,6]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',158,40.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":1,"phase":"last","dice":[3,5,5],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',159,40.0,'hostess',NULL,'Rolled','{"table":4,"round":2,"attempt":1,"phase":"playing","dice":[6,5,6],"picture":null,"tapped":false,"after":null}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',160,40.0,'hostess',NULL,'Paused','{"paused":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',161,40.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":true}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',162,40.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',163,40.0,'hub',NULL,'Seated','{"round":3,"seating":[[null,"P8","P3","P6"],["P5","P12","P10","P7"],["P2","P16","P14","P11"],["P13","P19","P17","P15"],["P20",null,null,"P22"],["P21",null,"P9","P23"]],"pods":[6]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',164,40.0,'hostess',NULL,'TablesSet','{"tables":7}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',165,40.0,'hub',NULL,'Seated','{"round":3,"seating":[[null,"P8","P3","P6"],["P5","P12","P10","P7"],["P2","P16","P14","P11"],[null,"P19","P17","P15"],["P20",null,null,"P22"],[null,null,"P9","P23"],["P21","P13",null,null]],"pods":[7]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',166,40.0,'hostess',NULL,'Paused','{"paused":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',167,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":1,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',168,52.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":1,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',169,52.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',170,52.0,'hub',NULL,'Seated','{"round":4,"seating":[[null,"P8","P3","P6"],["P5","P12","P10","P7"],["P2","P16","P14","P11"],[null,"P19","P17","P15"],["P20",null,null,"P22"],[null,null,"P9","P23"],["P21","P13",null,null]],"pods":[7]}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',171,58.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":1,"phase":"seated","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',172,64.0,'hostess',NULL,'Rang','{"table":0,"round":4,"attempt":1,"phase":"done","again":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',173,64.0,'hub',NULL,'RoundEnded','{"round":4}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',174,64.0,'hostess',NULL,'CheckedIn','{"player":"P24","name":"P24","paid":false}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',175,64.0,'hostess',NULL,'TokenConfirmed','{"player":"P19"}');
INSERT INTO "entries" VALUES('d9fc5bfa0a3c',176,64.0,'hostess',NULL,'PodOnPaper','{"pod":0,"on_paper":false}');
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
INSERT INTO "nights" VALUES(1,'d9fc5bfa0a3c');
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
INSERT INTO "schedule" VALUES('dc50082f41aed185',3,4,'19:00','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"d9fc5bfa0a3c"');
DELETE FROM "sqlite_sequence";
COMMIT;
