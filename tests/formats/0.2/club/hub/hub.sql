PRAGMA application_id = 1112886851;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE calendar_events (
    meeting TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    revision INTEGER NOT NULL
, day TEXT NOT NULL DEFAULT '');
INSERT INTO "calendar_events" VALUES('2027-04','c0f7854ef4e08bfc5ebfa4632a9cdb4560859588dcf318e64d2ac3bbe0ddefb9',0,'2027-04-16');
INSERT INTO "calendar_events" VALUES('2027-05','ba3b3b41d240436998f8ae4b0948ebc74a4a24464ee0281e0511ad5caf5901b1',0,'2027-05-21');
INSERT INTO "calendar_events" VALUES('2027-06','1b444280060df47f3023ac4998b55a0c63363844e90f908e9838163e39df7190',0,'2027-06-18');
INSERT INTO "calendar_events" VALUES('2027-07','88b4b1867ab73ab0b4c7c84b19aa1bd6bb40632b38a35ce335fad403e625d1f4',0,'2027-07-16');
INSERT INTO "calendar_events" VALUES('2027-09','03f132f8018aa78c04d247b7106facf10b47a27dfe91955746adf29907cb9f10',0,'2027-09-17');
INSERT INTO "calendar_events" VALUES('2027-10','4ebf015340d08446b2a537c227802d63586119a194e23fd50f8fab3a76e58483',0,'2027-10-15');
INSERT INTO "calendar_events" VALUES('2027-11','779ba3197a210ac21b0ac32918e4730b53e24f530d72454840c01e9a6a817897',0,'2027-11-19');
INSERT INTO "calendar_events" VALUES('2027-12','8544a6a0fb6a0dd067090b345a96c08b17d37bbdcaf2c695651f17f8efe6111c',0,'2027-12-17');
INSERT INTO "calendar_events" VALUES('2028-01','ac30c82a621a8e2783a3842e0511d400a721b47c4436205768478c75ee333e0b',0,'2028-01-21');
INSERT INTO "calendar_events" VALUES('2028-02','cd129297fba1007423c1476b23c42721ee62ea398b7ebcb3197a46605feebbd0',0,'2028-02-18');
INSERT INTO "calendar_events" VALUES('2028-03','ebe01d3f4b44ba81f886d67ce349d3b1217dc7bb28298d5c1522a5748529e937',0,'2028-03-17');
INSERT INTO "calendar_events" VALUES('2028-04','43c383d3f96676ed602a5868ababef4773fbbf01949667f65a6aa705184f79e8',0,'2028-04-21');
CREATE TABLE chores_done (
    meeting TEXT NOT NULL,
    chore TEXT NOT NULL,
    PRIMARY KEY (meeting, chore)
);
INSERT INTO "chores_done" VALUES('2027-04','remind');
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
INSERT INTO "entries" VALUES('190adb19818b',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"ours","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":1000,"kept_cents":200,"kept_for":"the kitty","prizes":[],"own_prizes":[{"name":"First","goes_to":"most","of":"wins","place":1,"cents":0,"shares":50},{"name":"Second","goes_to":"most","of":"wins","place":2,"cents":0,"shares":30},{"name":"Third","goes_to":"most","of":"wins","place":3,"cents":0,"shares":20},{"name":"Most Buncos","goes_to":"most","of":"buncos","place":1,"cents":1000,"shares":0},{"name":"Best costume","goes_to":"choice","of":"wins","place":1,"cents":0,"shares":0}],"one_prize_each":true},"date":"2027-03-19","theme":"","edition":2}');
INSERT INTO "entries" VALUES('190adb19818b',2,10.0,'hostess',NULL,'CheckedIn','{"player":"1","name":"Ann","paid":true}');
INSERT INTO "entries" VALUES('190adb19818b',3,10.0,'hostess',NULL,'CheckedIn','{"player":"2","name":"Bea","paid":true}');
INSERT INTO "entries" VALUES('190adb19818b',4,10.0,'hostess',NULL,'CheckedIn','{"player":"3","name":"Cat","paid":true}');
INSERT INTO "entries" VALUES('190adb19818b',5,10.0,'hostess',NULL,'CheckedIn','{"player":"4","name":"Dee","paid":false}');
INSERT INTO "entries" VALUES('190adb19818b',6,10.0,'hostess',NULL,'CheckedIn','{"player":"5","name":"Édith","paid":true}');
INSERT INTO "entries" VALUES('190adb19818b',7,10.0,'hostess',NULL,'CheckedIn','{"player":"6","name":"Fay","paid":true}');
INSERT INTO "entries" VALUES('190adb19818b',8,10.0,'hostess',NULL,'CheckedIn','{"player":"7","name":"Gail","paid":true}');
INSERT INTO "entries" VALUES('190adb19818b',9,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["6","2","4","1"],["3","5","7",null]],"pods":[2]}');
INSERT INTO "entries" VALUES('190adb19818b',10,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('190adb19818b',11,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('190adb19818b',12,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',13,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',14,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',15,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',16,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',17,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',18,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,1,1],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',19,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',20,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('190adb19818b',21,22.0,'hostess',NULL,'BellHeard','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('190adb19818b',22,22.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('190adb19818b',23,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('190adb19818b',24,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["3","2","7","1"],[null,"5","4","6"]],"pods":[2]}');
INSERT INTO "entries" VALUES('190adb19818b',25,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('190adb19818b',26,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',27,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',28,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',29,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',30,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('190adb19818b',31,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('190adb19818b',32,34.0,'hostess',NULL,'BellHeard','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('190adb19818b',33,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('190adb19818b',34,34.0,'hub',NULL,'Seated','{"round":3,"seating":[[null,"2","4","1"],["6","5","7","3"]],"pods":[2]}');
INSERT INTO "entries" VALUES('190adb19818b',35,34.0,'hostess',NULL,'LengthSet','{"rounds":2}');
INSERT INTO "entries" VALUES('190adb19818b',36,34.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('190adb19818b',37,34.0,'hostess',NULL,'AmountsSet','{"cents":[2000,1500,1000,500,0]}');
INSERT INTO "entries" VALUES('190adb19818b',38,34.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('1df9291fa265',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"oviedo","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":500,"kept_cents":0,"kept_for":"the kitty","prizes":["games","buncos","traveling","loser"],"own_prizes":[],"one_prize_each":false},"date":"2027-03-01","theme":"","edition":2}');
INSERT INTO "entries" VALUES('1df9291fa265',2,10.0,'hostess',NULL,'CheckedIn','{"player":"1","name":"Ann","paid":true}');
INSERT INTO "entries" VALUES('1df9291fa265',3,10.0,'hostess',NULL,'CheckedIn','{"player":"2","name":"Bea","paid":true}');
INSERT INTO "entries" VALUES('1df9291fa265',4,10.0,'hostess',NULL,'CheckedIn','{"player":"3","name":"Cat","paid":true}');
INSERT INTO "entries" VALUES('1df9291fa265',5,10.0,'hostess',NULL,'CheckedIn','{"player":"4","name":"Dee","paid":false}');
INSERT INTO "entries" VALUES('1df9291fa265',6,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["1","3","4","2"]],"pods":[1]}');
INSERT INTO "entries" VALUES('1df9291fa265',7,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('1df9291fa265',8,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('1df9291fa265',9,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('1df9291fa265',10,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('1df9291fa265',11,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,1,1],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('1df9291fa265',12,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('1df9291fa265',13,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('1df9291fa265',14,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["1","4","3","2"]],"pods":[1]}');
INSERT INTO "entries" VALUES('1df9291fa265',15,22.0,'hostess',NULL,'LengthSet','{"rounds":1}');
INSERT INTO "entries" VALUES('6c019949d938',1,0.0,'hostess',NULL,'Began','{"rules":{"name":"ours","spelling":"Bunko","second_table_number":1,"table_nicknames":[],"sets":4,"targets":[1,2,3,4,5,6],"bunco_points":21,"triple_points":5,"goal":21,"triple_keeps_dice":true,"wipe_out_face":0,"wipe_out_ends_turn":true,"wipe_out_on_target":false,"use_sightings":true,"starter":"in_turn","at_bell":"finish_turn","bell_rings_itself":false,"bunco_ends_round":false,"round_minutes":0,"ties":"sudden_death","moves":"ladder","head_pairs_stay":true,"pod_tables":0,"fixed_chairs":[],"token_name":"Traveling","token_trigger":"chosen_triple","token_face":2,"buy_in_cents":1000,"kept_cents":200,"kept_for":"the kitty","prizes":[],"own_prizes":[{"name":"First","goes_to":"most","of":"wins","place":1,"cents":0,"shares":50},{"name":"Second","goes_to":"most","of":"wins","place":2,"cents":0,"shares":30},{"name":"Third","goes_to":"most","of":"wins","place":3,"cents":0,"shares":20},{"name":"Most Buncos","goes_to":"most","of":"buncos","place":1,"cents":1000,"shares":0},{"name":"Best costume","goes_to":"choice","of":"wins","place":1,"cents":0,"shares":0}],"one_prize_each":true},"date":"2027-02-19","theme":"Hearts","edition":2}');
INSERT INTO "entries" VALUES('6c019949d938',2,10.0,'hostess',NULL,'CheckedIn','{"player":"1","name":"Ann","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',3,10.0,'hostess',NULL,'CheckedIn','{"player":"2","name":"Bea","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',4,10.0,'hostess',NULL,'CheckedIn','{"player":"3","name":"Cat","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',5,10.0,'hostess',NULL,'CheckedIn','{"player":"4","name":"Dee","paid":false}');
INSERT INTO "entries" VALUES('6c019949d938',6,10.0,'hostess',NULL,'CheckedIn','{"player":"5","name":"Édith","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',7,10.0,'hostess',NULL,'CheckedIn','{"player":"6","name":"Fay","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',8,10.0,'hostess',NULL,'CheckedIn','{"player":"7","name":"Gail","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',9,10.0,'hostess',NULL,'CheckedIn','{"player":"13","name":"Joanne","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',10,10.0,'hostess',NULL,'CheckedIn','{"player":"9","name":"Kay","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',11,10.0,'hostess',NULL,'CheckedIn','{"player":"10","name":"Liz","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',12,10.0,'hostess',NULL,'CheckedIn','{"player":"11","name":"O''Dell","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',13,10.0,'hostess',NULL,'CheckedIn','{"player":"12","name":"Pat","paid":true}');
INSERT INTO "entries" VALUES('6c019949d938',14,10.0,'hostess',NULL,'Seated','{"round":1,"seating":[["1","7","11","12"],["13","3","6","2"],["9","5","4","10"]],"pods":[3]}');
INSERT INTO "entries" VALUES('6c019949d938',15,10.0,'hostess',NULL,'Opened','{}');
INSERT INTO "entries" VALUES('6c019949d938',16,16.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('6c019949d938',17,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',18,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',19,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',20,16.0,'hostess',NULL,'Rolled','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',21,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',22,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',23,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',24,16.0,'hostess',NULL,'Rolled','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',25,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',26,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',27,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[1,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',28,16.0,'hostess',NULL,'Rolled','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',29,22.0,'hostess',NULL,'Rang','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('6c019949d938',30,22.0,'hostess',NULL,'BellHeard','{"table":0,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',31,22.0,'hostess',NULL,'BellHeard','{"table":1,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',32,22.0,'hostess',NULL,'BellHeard','{"table":2,"round":1,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',33,22.0,'hub',NULL,'RoundEnded','{"round":1}');
INSERT INTO "entries" VALUES('6c019949d938',34,22.0,'hub',NULL,'Seated','{"round":2,"seating":[["3","7","2","12"],["13","4","9","6"],["10","5","11","1"]],"pods":[3]}');
INSERT INTO "entries" VALUES('6c019949d938',35,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('6c019949d938',36,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',37,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',38,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',39,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',40,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',41,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',42,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',43,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',44,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',45,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',46,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',47,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',48,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"ring","seating":null,"again":false}');
INSERT INTO "entries" VALUES('6c019949d938',49,34.0,'hostess',NULL,'BellHeard','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',50,34.0,'hostess',NULL,'BellHeard','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',51,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('6c019949d938',52,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["13","7","9","12"],["6","4","1","5"],["10","2","3","11"]],"pods":[3]}');
INSERT INTO "entries" VALUES('6c019949d938',53,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('6c019949d938',54,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',55,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',56,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',57,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',58,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',59,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',60,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',61,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',62,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',63,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',64,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',65,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',66,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('6c019949d938',67,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('6c019949d938',68,46.0,'hostess',NULL,'BellHeard','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',69,46.0,'hostess',NULL,'BellHeard','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',70,46.0,'hostess',NULL,'BellHeard','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('6c019949d938',71,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('6c019949d938',72,46.0,'hub',NULL,'Seated','{"round":4,"seating":[["13","4","9","5"],["6","3","10","1"],["11","2","12","7"]],"pods":[3]}');
INSERT INTO "entries" VALUES('6c019949d938',73,46.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('6c019949d938',74,46.0,'hostess',NULL,'ResultSet','{"round":2,"table":1,"seen":0,"winners":1,"points":null,"buncos":null,"token":null}');
INSERT INTO "entries" VALUES('6c019949d938',75,46.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('6c019949d938',76,46.0,'hostess',NULL,'LengthSet','{"rounds":3}');
INSERT INTO "entries" VALUES('6c019949d938',77,46.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('6c019949d938',78,46.0,'hostess',NULL,'TieSettled','{"prize":"own-2","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('6c019949d938',79,46.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('6c019949d938',80,46.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('6c019949d938',81,46.0,'hostess',NULL,'TieSettled','{"prize":"own-3","how":"roll_off","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('6c019949d938',82,46.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('6c019949d938',83,46.0,'hostess',NULL,'RolledOff','{"prize":"own-3","player":"3","face":4}');
INSERT INTO "entries" VALUES('6c019949d938',84,46.0,'hostess',NULL,'RolledOff','{"prize":"own-3","player":"5","face":1}');
INSERT INTO "entries" VALUES('6c019949d938',85,46.0,'hostess',NULL,'RolledOff','{"prize":"own-3","player":"9","face":6}');
INSERT INTO "entries" VALUES('6c019949d938',86,46.0,'hostess',NULL,'RolledOff','{"prize":"own-3","player":"12","face":1}');
INSERT INTO "entries" VALUES('6c019949d938',87,46.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('6c019949d938',88,46.0,'hostess',NULL,'TieSettled','{"prize":"own-5","how":"drawn","drawn":"12","stands":false,"table":0}');
INSERT INTO "entries" VALUES('6c019949d938',89,46.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('6c019949d938',90,46.0,'hostess',NULL,'Revealed','{"prizes":["own-1","own-2","own-3","own-4","own-5"]}');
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
INSERT INTO "entries" VALUES('746e4122a6a8',35,28.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',36,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',37,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',38,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',39,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',40,28.0,'hostess',NULL,'Rolled','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',41,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',42,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',43,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',44,28.0,'hostess',NULL,'Rolled','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',45,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',46,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,3,4],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',47,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',48,28.0,'hostess',NULL,'Rolled','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',49,34.0,'hostess',NULL,'Rang','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',50,34.0,'hostess',NULL,'BellHeard','{"table":0,"round":2,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',51,34.0,'hostess',NULL,'BellHeard','{"table":1,"round":2,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',52,34.0,'hostess',NULL,'BellHeard','{"table":2,"round":2,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',53,34.0,'hub',NULL,'RoundEnded','{"round":2}');
INSERT INTO "entries" VALUES('746e4122a6a8',54,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["3","11","2","1"],["7","8","10","9"],["12","5","6","4"]],"pods":[3]}');
INSERT INTO "entries" VALUES('746e4122a6a8',55,34.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',56,34.0,'hostess',NULL,'Paid','{"player":"1","paid":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',57,34.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',58,34.0,'hostess',NULL,'ActionUndone','{"action":55}');
INSERT INTO "entries" VALUES('746e4122a6a8',59,34.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',60,34.0,'hostess',NULL,'Left','{"player":"2"}');
INSERT INTO "entries" VALUES('746e4122a6a8',61,34.0,'hub',NULL,'Seated','{"round":3,"seating":[["3","11",null,"1"],["7","8","10","9"],["12","5","6","4"]],"pods":[3]}');
INSERT INTO "entries" VALUES('746e4122a6a8',62,34.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',63,34.0,'hostess',NULL,'ActionUndone','{"action":59}');
INSERT INTO "entries" VALUES('746e4122a6a8',64,40.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"seated","seating":null,"again":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',65,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',66,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',67,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[2,2,2],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',68,40.0,'hostess',NULL,'Rolled','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',69,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',70,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[3,3,3],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',71,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',72,40.0,'hostess',NULL,'Rolled','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',73,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',74,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',75,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',76,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[3,4,5],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',77,40.0,'hostess',NULL,'Rolled','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"dice":[4,5,6],"picture":null,"tapped":false,"after":null,"seen_from":null,"placed":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',78,46.0,'hostess',NULL,'Rang','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"again":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',79,46.0,'hostess',NULL,'BellHeard','{"table":0,"round":3,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',80,46.0,'hostess',NULL,'BellHeard','{"table":1,"round":3,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',81,46.0,'hostess',NULL,'BellHeard','{"table":2,"round":3,"attempt":0,"phase":"playing","seating":null,"late":false,"tapped":false}');
INSERT INTO "entries" VALUES('746e4122a6a8',82,46.0,'hub',NULL,'RoundEnded','{"round":3}');
INSERT INTO "entries" VALUES('746e4122a6a8',83,46.0,'hub',NULL,'Seated','{"round":4,"seating":[["8","11","9","1"],["7","4","5","10"],["12","2","3","6"]],"pods":[3]}');
INSERT INTO "entries" VALUES('746e4122a6a8',84,46.0,'hostess',NULL,'LengthSet','{"rounds":3}');
INSERT INTO "entries" VALUES('746e4122a6a8',85,46.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',86,46.0,'hostess',NULL,'TieSettled','{"prize":"buncos","how":"split","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('746e4122a6a8',87,46.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',88,46.0,'hostess',NULL,'ActionBegan','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',89,46.0,'hostess',NULL,'TieSettled','{"prize":"loser","how":"roll_off","drawn":null,"stands":false,"table":0}');
INSERT INTO "entries" VALUES('746e4122a6a8',90,46.0,'hostess',NULL,'ActionEnded','{}');
INSERT INTO "entries" VALUES('746e4122a6a8',91,46.0,'hostess',NULL,'RolledOff','{"prize":"loser","player":"7","face":6}');
INSERT INTO "entries" VALUES('746e4122a6a8',92,46.0,'hostess',NULL,'RolledOff','{"prize":"loser","player":"12","face":2}');
INSERT INTO "entries" VALUES('746e4122a6a8',93,46.0,'hostess',NULL,'Revealed','{"prizes":["games","buncos","traveling","loser"]}');
CREATE TABLE former_names (
    member INTEGER NOT NULL REFERENCES members (id),
    name TEXT NOT NULL,
    PRIMARY KEY (member, name)
);
INSERT INTO "former_names" VALUES(8,'Joanne');
INSERT INTO "former_names" VALUES(9,'Kay');
CREATE TABLE hostesses (
    meeting TEXT NOT NULL,
    position INTEGER NOT NULL,  -- it is at the first one's home
    member INTEGER NOT NULL REFERENCES members (id),
    takes_turns INTEGER NOT NULL,  -- as she did when she was given this meeting
    PRIMARY KEY (meeting, member)
);
INSERT INTO "hostesses" VALUES('2027-01',0,1,1);
INSERT INTO "hostesses" VALUES('2027-02',0,2,1);
INSERT INTO "hostesses" VALUES('2027-03',0,3,1);
INSERT INTO "hostesses" VALUES('2027-04',0,4,1);
INSERT INTO "hostesses" VALUES('2027-05',0,8,1);
INSERT INTO "hostesses" VALUES('2027-06',0,7,1);
INSERT INTO "hostesses" VALUES('2027-07',0,5,1);
INSERT INTO "hostesses" VALUES('2027-09',0,10,1);
INSERT INTO "hostesses" VALUES('2027-10',0,11,1);
INSERT INTO "hostesses" VALUES('2027-11',0,1,1);
INSERT INTO "hostesses" VALUES('2027-12',0,2,1);
INSERT INTO "hostesses" VALUES('2028-01',0,3,1);
INSERT INTO "hostesses" VALUES('2028-02',0,4,1);
INSERT INTO "hostesses" VALUES('2028-03',0,5,1);
INSERT INTO "hostesses" VALUES('2028-04',0,7,1);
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
INSERT INTO "meetings" VALUES('2027-01','2027-01-15T18:30','2027-01-15','18:30','','',1,0,0,1);
INSERT INTO "meetings" VALUES('2027-02','2027-02-19T18:30','2027-02-19','18:30','','',1,0,0,1);
INSERT INTO "meetings" VALUES('2027-03','2027-03-19T18:30','2027-03-19','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2027-08','2027-08-20T18:30','2027-08-20','18:30','','',1,1,0,0);
INSERT INTO "meetings" VALUES('2027-04','2027-04-16T18:30','2027-04-16','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2027-05','2027-05-21T18:30','2027-05-21','18:30','','',1,0,1,0);
INSERT INTO "meetings" VALUES('2027-06','2027-06-18T18:30','2027-06-18','18:30','The church hall','Luau',1,0,1,0);
INSERT INTO "meetings" VALUES('2027-07','2027-07-16T18:30','2027-07-16','18:30','','',1,0,1,0);
INSERT INTO "meetings" VALUES('2027-09','2027-09-17T18:30','2027-09-17','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2027-10','2027-10-15T18:30','2027-10-15','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2027-11','2027-11-19T18:30','2027-11-19','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2027-12','2027-12-17T18:30','2027-12-17','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2028-01','2028-01-21T18:30','2028-01-21','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2028-02','2028-02-18T18:30','2028-02-18','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2028-03','2028-03-17T18:30','2028-03-17','18:30','','',1,0,0,0);
INSERT INTO "meetings" VALUES('2028-04','2028-04-21T18:30','2028-04-21','18:30','','',1,0,0,0);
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
INSERT INTO "members" VALUES(7,'Gail','regular','member6@example.com','407-555-0106','7 Oak St',1,1,NULL);
INSERT INTO "members" VALUES(8,'Jo','regular','member7@example.com','407-555-0107','8 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(9,'Kay B','substitute','member8@example.com',NULL,'9 Elm St',0,0,NULL);
INSERT INTO "members" VALUES(10,'Liz','regular',NULL,NULL,'',1,0,NULL);
INSERT INTO "members" VALUES(11,'O''Dell','regular','member10@example.com','407-555-0110','11 Oak St',1,0,NULL);
INSERT INTO "members" VALUES(12,'Former player 12','regular',NULL,NULL,'',1,1,NULL);
INSERT INTO "members" VALUES(13,'','guest',NULL,NULL,'',1,0,8);
CREATE TABLE night_results (
    night TEXT PRIMARY KEY,
    upto INTEGER NOT NULL,
    results TEXT NOT NULL
);
CREATE TABLE nights (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
INSERT INTO "nights" VALUES(1,'746e4122a6a8');
INSERT INTO "nights" VALUES(2,'6c019949d938');
INSERT INTO "nights" VALUES(3,'1df9291fa265');
INSERT INTO "nights" VALUES(4,'190adb19818b');
CREATE TABLE parts (
    of_table TEXT NOT NULL,
    key NOT NULL,
    changed INTEGER NOT NULL, -- the number of the commit that last changed the part
    checksum INTEGER NOT NULL,
    own_checksum INTEGER NOT NULL,
    PRIMARY KEY (of_table, key)
) WITHOUT ROWID;
INSERT INTO "parts" VALUES('','',221,0,952667908);
INSERT INTO "parts" VALUES('calendar_events','2027-04',219,3191844821,724098982);
INSERT INTO "parts" VALUES('calendar_events','2027-05',219,1603314740,222719890);
INSERT INTO "parts" VALUES('calendar_events','2027-06',219,2891952670,3239703564);
INSERT INTO "parts" VALUES('calendar_events','2027-07',219,581083720,1758338046);
INSERT INTO "parts" VALUES('calendar_events','2027-09',219,3475018219,875045317);
INSERT INTO "parts" VALUES('calendar_events','2027-10',219,3719192465,281612102);
INSERT INTO "parts" VALUES('calendar_events','2027-11',219,4052535744,1360127496);
INSERT INTO "parts" VALUES('calendar_events','2027-12',219,4097157316,3005609454);
INSERT INTO "parts" VALUES('calendar_events','2028-01',219,1100353383,3709657133);
INSERT INTO "parts" VALUES('calendar_events','2028-02',219,2711799063,3968782673);
INSERT INTO "parts" VALUES('calendar_events','2028-03',219,3655971156,3821763980);
INSERT INTO "parts" VALUES('calendar_events','2028-04',219,650870632,3481350253);
INSERT INTO "parts" VALUES('chores_done','2027-04',218,2447527741,2123081060);
INSERT INTO "parts" VALUES('entries','190adb19818b',211,78469543880,1623198204);
INSERT INTO "parts" VALUES('entries','1df9291fa265',183,35027851011,1315964251);
INSERT INTO "parts" VALUES('entries','6c019949d938',167,187753414848,712379967);
INSERT INTO "parts" VALUES('entries','746e4122a6a8',95,196988162723,2192435516);
INSERT INTO "parts" VALUES('former_names',8,169,4244388675,1091523015);
INSERT INTO "parts" VALUES('former_names',9,170,699508281,3954679640);
INSERT INTO "parts" VALUES('hostesses','2027-01',96,1085420368,2878494949);
INSERT INTO "parts" VALUES('hostesses','2027-02',168,1888263024,4286104210);
INSERT INTO "parts" VALUES('hostesses','2027-03',212,3595173553,1550389776);
INSERT INTO "parts" VALUES('hostesses','2027-04',219,284281648,3998568753);
INSERT INTO "parts" VALUES('hostesses','2027-05',219,1319397954,1945449729);
INSERT INTO "parts" VALUES('hostesses','2027-06',219,3144298337,896340697);
INSERT INTO "parts" VALUES('hostesses','2027-07',219,1510944880,539766675);
INSERT INTO "parts" VALUES('hostesses','2027-08',214,0,1381007901);
INSERT INTO "parts" VALUES('hostesses','2027-09',219,1554636444,1449110507);
INSERT INTO "parts" VALUES('hostesses','2027-10',219,2069044406,3713064302);
INSERT INTO "parts" VALUES('hostesses','2027-11',219,2636442315,3936948594);
INSERT INTO "parts" VALUES('hostesses','2027-12',219,2904179435,4069309506);
INSERT INTO "parts" VALUES('hostesses','2028-01',219,1861919667,2187794133);
INSERT INTO "parts" VALUES('hostesses','2028-02',219,2873404755,1000727372);
INSERT INTO "parts" VALUES('hostesses','2028-03',219,226609294,2895767920);
INSERT INTO "parts" VALUES('hostesses','2028-04',219,64582243,1804622503);
INSERT INTO "parts" VALUES('meetings','2027-01',96,302242609,617113676);
INSERT INTO "parts" VALUES('meetings','2027-02',168,867693530,3385844547);
INSERT INTO "parts" VALUES('meetings','2027-03',212,2396572512,2734194907);
INSERT INTO "parts" VALUES('meetings','2027-04',219,543539906,1719589789);
INSERT INTO "parts" VALUES('meetings','2027-05',219,529359768,2619264687);
INSERT INTO "parts" VALUES('meetings','2027-06',219,544834255,2075092781);
INSERT INTO "parts" VALUES('meetings','2027-07',219,719910778,3873518010);
INSERT INTO "parts" VALUES('meetings','2027-08',214,227658490,2770817897);
INSERT INTO "parts" VALUES('meetings','2027-09',219,3283305090,202157899);
INSERT INTO "parts" VALUES('meetings','2027-10',219,2865283245,2846461913);
INSERT INTO "parts" VALUES('meetings','2027-11',219,417725835,342419610);
INSERT INTO "parts" VALUES('meetings','2027-12',219,3524075629,142740996);
INSERT INTO "parts" VALUES('meetings','2028-01',219,856669620,1116944226);
INSERT INTO "parts" VALUES('meetings','2028-02',219,1595662709,1449130004);
INSERT INTO "parts" VALUES('meetings','2028-03',219,2658980091,3498128214);
INSERT INTO "parts" VALUES('meetings','2028-04',219,1798871468,2657914912);
INSERT INTO "parts" VALUES('members',1,13,1098444149,2878658993);
INSERT INTO "parts" VALUES('members',2,14,782035079,3216496727);
INSERT INTO "parts" VALUES('members',3,15,965895576,461089109);
INSERT INTO "parts" VALUES('members',4,16,38493678,1134511994);
INSERT INTO "parts" VALUES('members',5,17,1423602730,502069204);
INSERT INTO "parts" VALUES('members',6,18,3872977239,2686584452);
INSERT INTO "parts" VALUES('members',7,220,2183128815,2103995439);
INSERT INTO "parts" VALUES('members',8,169,4275515128,1776975542);
INSERT INTO "parts" VALUES('members',9,170,2047429533,3054127924);
INSERT INTO "parts" VALUES('members',10,171,2539292391,3793911228);
INSERT INTO "parts" VALUES('members',11,23,3384800102,2706880575);
INSERT INTO "parts" VALUES('members',12,172,697256427,1928525504);
INSERT INTO "parts" VALUES('members',13,169,3693709411,1956833831);
INSERT INTO "parts" VALUES('members',14,99,0,1674001633);
INSERT INTO "parts" VALUES('nights',1,28,2039261441,333906844);
INSERT INTO "parts" VALUES('nights',2,100,1685134054,1103529704);
INSERT INTO "parts" VALUES('nights',3,173,2275324220,2837314643);
INSERT INTO "parts" VALUES('nights',4,185,1303442383,2583629569);
INSERT INTO "parts" VALUES('replies','2027-04',217,4259672791,1463467597);
INSERT INTO "parts" VALUES('schedule','',212,2400203581,1503023419);
INSERT INTO "parts" VALUES('settings','house_rules',221,2198487053,877058964);
INSERT INTO "parts" VALUES('settings','night',186,523557039,2976824174);
INSERT INTO "parts" VALUES('trial_nights','1df9291fa265',184,745102764,3973877305);
CREATE TABLE replies (
    meeting TEXT NOT NULL,
    member INTEGER NOT NULL REFERENCES members (id),
    coming INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (meeting, member)
);
INSERT INTO "replies" VALUES('2027-04',1,1,2);
INSERT INTO "replies" VALUES('2027-04',2,0,0);
CREATE TABLE schedule (
    club TEXT NOT NULL,
    week INTEGER NOT NULL,
    weekday INTEGER NOT NULL,
    time TEXT NOT NULL,
    zone TEXT NOT NULL
, together INTEGER NOT NULL DEFAULT 1, starts TEXT NOT NULL DEFAULT '', since TEXT NOT NULL DEFAULT '');
INSERT INTO "schedule" VALUES('65c1db6c51a2e6ca',3,4,'18:30','America/New_York',1,'2027-01-15','2027-04-01');
CREATE TABLE set_aside (
    tray TEXT NOT NULL,
    stream TEXT NOT NULL,
    place INTEGER NOT NULL,
    reason TEXT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (tray, stream, place)
) WITHOUT ROWID;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('house_rules','"# House rules for the Bunco table kit. Use them with --rules FILE.\nversion = 2\n\n# ---- The night ----\n\n# What you call these rules.\nname = \"ours\"\n\n# How you spell it. Such as Bunco or Bunko.\nspelling = \"Bunko\"\n\n# The targets of one set, in order. Such as 1, 2, 3, 4, 5, 6. Leave out the 1 to start at\n# twos, or give only 6.\ntargets = [1, 2, 3, 4, 5, 6]\n\n# Sets in a night. You can finish early or add one on the night.\nsets = 4\n\n# ---- Scoring ----\n\n# Points for three of the target.\nbunco_points = 21\n\n# Points for any other triple.\ntriple_points = 5\n\n# After such a triple, she rolls again.\ntriple_keeps_dice = true\n\n# The wipe-out roll. It clears the team''s points for the round.\n#   0: No wipe-out\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\nwipe_out_face = 0\n\n# A wipe-out ends her turn.\nwipe_out_ends_turn = true\n\n# It wipes out even when that number is the target.\nwipe_out_on_target = false\n\n# The camera may put right whose roll it was. It sees which side a throw comes from. Without\n# it, only the lamp and buttons decide.\nuse_sightings = true\n\n# Who rolls first.\n#   \"in_turn\": Each chair in turn, round by round\n#   \"highest_die\": Whoever throws the highest die before the bell\nstarter = \"in_turn\"\n\n# ---- The bell ----\n\n# Points that stop the Head Table.\ngoal = 21\n\n# The bell then rings by itself.\nbell_rings_itself = false\n\n# Three of the target, at any table, rings the bell.\nbunco_ends_round = false\n\n# Time limit for a round, in minutes. 0 for none.\nround_minutes = 0\n\n# When the bell rings.\n#   \"finish_turn\": Whoever is rolling finishes her turn\n#   \"stop_dead\": Everyone stops at once\n#   \"everyone_rolls\": She finishes, and anyone who has not rolled gets a turn\nat_bell = \"finish_turn\"\n\n# If the teams are level.\n#   \"sudden_death\": One roll each until somebody scores\n#   \"one_more_turn\": Everyone takes one more turn\nties = \"sudden_death\"\n\n# ---- Tables and moves ----\n\n# After a round.\n#   \"ladder\": Winners go up; Head Table losers go to the bottom; other losers stay\n#   \"up_and_down\": Winners go up one table and losers go down one\n#   \"winners_only\": Only winners move: up, or from the Head Table to the bottom\n#   \"losers_only\": Only losers move: down, or from the bottom to the Head Table\nmoves = \"ladder\"\n\n# Pairs stay together at the Head Table.\nhead_pairs_stay = true\n\n# Who keeps her chair all night. Names as they are checked in, with commas between.\nfixed_chairs = []\n\n# A big room. Pods are separate ladders under the one bell.\n#   0: One ladder\n#   3: Pods of about 3 tables\n#   4: Pods of about 4 tables\n#   5: Pods of about 5 tables\npod_tables = 0\n\n# The table below the Head Table.\n#   1: Table 1\n#   2: Table 2\nsecond_table_number = 1\n\n# Nicknames for the tables, from the top. Such as High, Mid, Low. Shown when there are just\n# that many tables.\ntable_nicknames = []\n\n# ---- The token ----\n\n# What the token is called.\ntoken_name = \"Traveling\"\n\n# It goes to whoever last rolled.\n#   \"chosen_triple\": The chosen triple\n#   \"bunco\": Three of the target\n#   \"any_triple\": Any three alike\n#   \"wipe_out\": A wipe-out\n#   \"none\": There is no token\ntoken_trigger = \"chosen_triple\"\n\n# The chosen triple.\n#   1: 1-1-1\n#   2: 2-2-2\n#   3: 3-3-3\n#   4: 4-4-4\n#   5: 5-5-5\n#   6: 6-6-6\ntoken_face = 2\n\n# ---- Money and prizes ----\n\n# Buy-in, in cents. 0 for prizes without cash.\nbuy_in_cents = 1000\n\n# Kept back from each buy-in, in cents.\nkept_cents = 200\n\n# What is not paid out goes to. Such as the kitty, or charity.\nkept_for = \"the kitty\"\n\n# Prizes.\n#   \"games\": Most wins\n#   \"buncos\": Most rolls of three of the target\n#   \"traveling\": Holding the token at the end\n#   \"loser\": Fewest wins\n#   \"triples\": Most other triples\n#   \"points\": Most points\n#   \"draw\": A draw among those who won nothing\nprizes = []\n\n# Prizes of your own. Each has a fixed amount, or shares of what the fixed amounts leave, or\n# neither.\n#   For example: [{name = \"Second\", goes_to = \"most\", of = \"wins\", place = 2, cents = 500}]\n#   goes_to: most, fewest, first, last, token, even, draw, choice\n#   of: wins, losses, buncos, triples, points, wipe_outs, tokens\n#   place: 2 for the runner-up. cents: a fixed amount. shares: of the rest.\nown_prizes = [\n  {name = \"First\", shares = 50},\n  {name = \"Second\", place = 2, shares = 30},\n  {name = \"Third\", place = 3, shares = 20},\n  {name = \"Most Buncos\", of = \"buncos\", cents = 1000},\n  {name = \"Best costume\", goes_to = \"choice\"},\n]\n\n# One prize to a player. She keeps the one that is listed first, and any other passes to the\n# runner-up.\none_prize_each = true\n"');
INSERT INTO "settings" VALUES('night','"190adb19818b"');
CREATE TABLE trial_nights (night TEXT PRIMARY KEY);
INSERT INTO "trial_nights" VALUES('1df9291fa265');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',14);
COMMIT;
