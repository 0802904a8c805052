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
INSERT INTO "entries" VALUES('497159de20d3',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"ours","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":1000,"kept_cents":200,"kept_for":"the kitty","prizes":[],"own_prizes":[{"name":"First","goes_to":"most","of":"wins","place":1,"cents":0,"shares":50},{"name":"Second","goes_to":"most","of":"wins","place":2,"cents":0,"shares":30},{"name":"Third","goes_to":"most","of":"wins","place":3,"cents":0,"shares":20},{"name":"Most Buncos","goes_to":"most","of":"buncos","place":1,"cents":1000,"shares":0},{"name":"Best costume","goes_to":"choice","of":"wins","place":1,"cents":0,"shares":0}],"one_prize_each":true},"date":"2026-10-16","theme":"wrong order","edition":2}');
INSERT INTO "entries" VALUES('497159de20d3',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":true}');
INSERT INTO "entries" VALUES('497159de20d3',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('497159de20d3',11,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('497159de20d3',12,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('497159de20d3',13,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('497159de20d3',14,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":0,"winners":0,"points":null,"buncos":[2,0,0,1],"token":null}');
INSERT INTO "entries" VALUES('497159de20d3',15,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('497159de20d3',16,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('497159de20d3',17,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P5","P3","P7"],["P8","P6","P4","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('497159de20d3',18,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('497159de20d3',19,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('497159de20d3',20,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":1,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('497159de20d3',21,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('497159de20d3',22,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('497159de20d3',23,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["P1","P8","P3","P4"],["P2","P6","P7","P5"]],"pods":[2]}');
INSERT INTO "entries" VALUES('497159de20d3',24,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('497159de20d3',25,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('497159de20d3',26,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":1,"seen":0,"winners":1,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('497159de20d3',27,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('497159de20d3',28,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('497159de20d3',29,46.0,'hub',NULL,'Seated','{"round":4,"seating":[["P1","P6","P3","P5"],["P2","P4","P8","P7"]],"pods":[2]}');
INSERT INTO "entries" VALUES('497159de20d3',30,46.0,'hostess',NULL,'LengthSet','{"rounds":3}');
INSERT INTO "entries" VALUES('497159de20d3',31,46.0,'hostess',NULL,'TieSettled','{"prize":"own-1","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('497159de20d3',32,46.0,'hostess',NULL,'TieSettled','{"prize":"own-2","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('497159de20d3',33,46.0,'hostess',NULL,'TieSettled','{"prize":"own-3","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('5ead83ba97e8',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"2026-10-16","theme":"oviedo","edition":2}');
INSERT INTO "entries" VALUES('5ead83ba97e8',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":true}');
INSERT INTO "entries" VALUES('5ead83ba97e8',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('5ead83ba97e8',11,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('5ead83ba97e8',12,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',13,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('5ead83ba97e8',14,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":0,"winners":0,"points":null,"buncos":[2,0,0,1],"token":null}');
INSERT INTO "entries" VALUES('5ead83ba97e8',15,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',16,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('5ead83ba97e8',17,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P5","P3","P7"],["P8","P6","P4","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('5ead83ba97e8',18,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',19,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('5ead83ba97e8',20,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":1,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('5ead83ba97e8',21,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',22,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('5ead83ba97e8',23,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["P1","P8","P3","P4"],["P2","P6","P7","P5"]],"pods":[2]}');
INSERT INTO "entries" VALUES('5ead83ba97e8',24,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',25,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('5ead83ba97e8',26,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":1,"seen":0,"winners":1,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('5ead83ba97e8',27,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',28,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('5ead83ba97e8',29,46.0,'hub',NULL,'Seated','{"round":4,"seating":[["P1","P6","P3","P5"],["P2","P4","P8","P7"]],"pods":[2]}');
INSERT INTO "entries" VALUES('5ead83ba97e8',30,46.0,'hostess',NULL,'LengthSet','{"rounds":3}');
INSERT INTO "entries" VALUES('5ead83ba97e8',31,46.0,'hostess',NULL,'TieSettled','{"prize":"games","how":"roll_off","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('5ead83ba97e8',32,46.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"roll_off","seating":null,"dice":[2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',33,46.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"roll_off","seating":null,"dice":[5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('5ead83ba97e8',34,46.0,'hostess',NULL,'TieSettled','{"prize":"traveling","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('9883d6a19101',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"ours","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":1000,"kept_cents":200,"kept_for":"the kitty","prizes":[],"own_prizes":[{"name":"First","goes_to":"most","of":"wins","place":1,"cents":0,"shares":50},{"name":"Second","goes_to":"most","of":"wins","place":2,"cents":0,"shares":30},{"name":"Third","goes_to":"most","of":"wins","place":3,"cents":0,"shares":20},{"name":"Most Buncos","goes_to":"most","of":"buncos","place":1,"cents":1000,"shares":0},{"name":"Best costume","goes_to":"choice","of":"wins","place":1,"cents":0,"shares":0}],"one_prize_each":true},"date":"2026-10-16","theme":"costume","edition":2}');
INSERT INTO "entries" VALUES('9883d6a19101',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":true}');
INSERT INTO "entries" VALUES('9883d6a19101',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('9883d6a19101',11,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('9883d6a19101',12,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('9883d6a19101',13,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('9883d6a19101',14,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('9883d6a19101',15,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('9883d6a19101',16,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('9883d6a19101',17,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P5","P3","P7"],["P8","P6","P4","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('9883d6a19101',18,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('9883d6a19101',19,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('9883d6a19101',20,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":1,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('9883d6a19101',21,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('9883d6a19101',22,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('9883d6a19101',23,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["P1","P8","P3","P4"],["P2","P6","P7","P5"]],"pods":[2]}');
INSERT INTO "entries" VALUES('9883d6a19101',24,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('9883d6a19101',25,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('9883d6a19101',26,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":1,"seen":0,"winners":1,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('9883d6a19101',27,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('9883d6a19101',28,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('9883d6a19101',29,46.0,'hub',NULL,'Seated','{"round":4,"seating":[["P1","P6","P3","P5"],["P2","P4","P8","P7"]],"pods":[2]}');
INSERT INTO "entries" VALUES('9883d6a19101',30,46.0,'hostess',NULL,'LengthSet','{"rounds":3}');
INSERT INTO "entries" VALUES('9883d6a19101',31,46.0,'hostess',NULL,'TieSettled','{"prize":"own-5","how":"drawn","drawn":"P5","stands":true,"table":0}');
INSERT INTO "entries" VALUES('9883d6a19101',32,46.0,'hostess',NULL,'TieSettled','{"prize":"own-4","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('a6c0ff489deb',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"ours","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":1000,"kept_cents":200,"kept_for":"the kitty","prizes":[],"own_prizes":[{"name":"First","goes_to":"most","of":"wins","place":1,"cents":0,"shares":50},{"name":"Second","goes_to":"most","of":"wins","place":2,"cents":0,"shares":30},{"name":"Third","goes_to":"most","of":"wins","place":3,"cents":0,"shares":20},{"name":"Most Buncos","goes_to":"most","of":"buncos","place":1,"cents":1000,"shares":0},{"name":"Best costume","goes_to":"choice","of":"wins","place":1,"cents":0,"shares":0}],"one_prize_each":false},"date":"2026-10-16","theme":"both by roll-off","edition":2}');
INSERT INTO "entries" VALUES('a6c0ff489deb',2,10.0,'hostess',NULL,'CheckedIn','{"player":"P1","name":"P1","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',3,10.0,'hostess',NULL,'CheckedIn','{"player":"P2","name":"P2","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',4,10.0,'hostess',NULL,'CheckedIn','{"player":"P3","name":"P3","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',5,10.0,'hostess',NULL,'CheckedIn','{"player":"P4","name":"P4","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',6,10.0,'hostess',NULL,'CheckedIn','{"player":"P5","name":"P5","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',7,10.0,'hostess',NULL,'CheckedIn','{"player":"P6","name":"P6","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',8,10.0,'hostess',NULL,'CheckedIn','{"player":"P7","name":"P7","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',9,10.0,'hostess',NULL,'CheckedIn','{"player":"P8","name":"P8","paid":true}');
INSERT INTO "entries" VALUES('a6c0ff489deb',10,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["P1","P2","P3","P4"],["P5","P6","P7","P8"]],"pods":[2]}');
INSERT INTO "entries" VALUES('a6c0ff489deb',11,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('a6c0ff489deb',12,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',13,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('a6c0ff489deb',14,16.0,'hostess',NULL,'ResultSet','{"round":1,"table":1,"seen":0,"winners":0,"points":null,"buncos":[2,0,0,1],"token":null}');
INSERT INTO "entries" VALUES('a6c0ff489deb',15,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',16,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('a6c0ff489deb',17,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["P1","P5","P3","P7"],["P8","P6","P4","P2"]],"pods":[2]}');
INSERT INTO "entries" VALUES('a6c0ff489deb',18,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',19,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('a6c0ff489deb',20,28.0,'hostess',NULL,'ResultSet','{"round":2,"table":1,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('a6c0ff489deb',21,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',22,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('a6c0ff489deb',23,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["P1","P8","P3","P4"],["P2","P6","P7","P5"]],"pods":[2]}');
INSERT INTO "entries" VALUES('a6c0ff489deb',24,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',25,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":0,"seen":0,"winners":0,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('a6c0ff489deb',26,40.0,'hostess',NULL,'ResultSet','{"round":3,"table":1,"seen":0,"winners":1,"points":null,"buncos":[0,0,0,0],"token":null}');
INSERT INTO "entries" VALUES('a6c0ff489deb',27,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',28,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('a6c0ff489deb',29,46.0,'hub',NULL,'Seated','{"round":4,"seating":[["P1","P6","P3","P5"],["P2","P4","P8","P7"]],"pods":[2]}');
INSERT INTO "entries" VALUES('a6c0ff489deb',30,46.0,'hostess',NULL,'LengthSet','{"rounds":3}');
INSERT INTO "entries" VALUES('a6c0ff489deb',31,46.0,'hostess',NULL,'TieSettled','{"prize":"own-1","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('a6c0ff489deb',32,46.0,'hostess',NULL,'TieSettled','{"prize":"own-2","how":"roll_off","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('a6c0ff489deb',33,46.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"roll_off","seating":null,"dice":[1],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',34,46.0,'hostess',NULL,'Undone','{"table":0,"round":3,"attempt":0,"phase":"roll_off","seating":null}');
INSERT INTO "entries" VALUES('a6c0ff489deb',35,46.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"roll_off","seating":null,"dice":[6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('a6c0ff489deb',36,46.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"roll_off","seating":null,"dice":[2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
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
INSERT INTO "nights" VALUES(1,'497159de20d3');
INSERT INTO "nights" VALUES(2,'a6c0ff489deb');
INSERT INTO "nights" VALUES(3,'9883d6a19101');
INSERT INTO "nights" VALUES(4,'5ead83ba97e8');
CREATE TABLE parts (
    of_table TEXT NOT NULL,
    key NOT NULL,
    changed INTEGER NOT NULL, -- the number of the commit that last changed the part
    checksum INTEGER NOT NULL,
    own_checksum INTEGER NOT NULL,
    PRIMARY KEY (of_table, key)
) WITHOUT ROWID;
INSERT INTO "parts" VALUES('','',87,0,4087142157);
INSERT INTO "parts" VALUES('entries','497159de20d3',21,80427448836,2332617355);
INSERT INTO "parts" VALUES('entries','5ead83ba97e8',87,75188970409,1646756737);
INSERT INTO "parts" VALUES('entries','9883d6a19101',65,57386047747,3173492051);
INSERT INTO "parts" VALUES('entries','a6c0ff489deb',45,83267711531,4282837392);
INSERT INTO "parts" VALUES('nights',1,1,250837529,306533982);
INSERT INTO "parts" VALUES('nights',2,22,69475196,1320372997);
INSERT INTO "parts" VALUES('nights',3,46,1307241083,1476835110);
INSERT INTO "parts" VALUES('nights',4,66,6779493,2169821395);
INSERT INTO "parts" VALUES('schedule','',0,3150101488,1020069892);
INSERT INTO "parts" VALUES('settings','night',67,695879130,2574868716);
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
INSERT INTO "schedule" VALUES('94852d47edbdc4e6',3,4,'19:00','',1,'','');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('night','"5ead83ba97e8"');
CREATE TABLE trial_nights (night TEXT PRIMARY KEY);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',0);
COMMIT;
