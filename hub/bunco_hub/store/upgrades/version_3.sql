-- A meeting becomes a dated thing of its own, which several hostesses may share. Its key is the
-- month that it had, so its address, replies and calendar event stay the same.

-- `week` may now be 6 (every week) or 7 (every other week).
ALTER TABLE schedule ADD COLUMN together INTEGER NOT NULL DEFAULT 1;  -- hostesses to a meeting
-- A day in a week when a fortnightly club meets. Empty until the club first chooses its day.
ALTER TABLE schedule ADD COLUMN starts TEXT NOT NULL DEFAULT '';
-- Every meeting before this day has its row.
ALTER TABLE schedule ADD COLUMN since TEXT NOT NULL DEFAULT '';

INSERT OR IGNORE INTO meetings (month)
SELECT month FROM replies UNION SELECT month FROM chores_done UNION SELECT month FROM calendar_events;
ALTER TABLE meetings RENAME TO months;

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

CREATE TABLE hostesses (
    meeting TEXT NOT NULL,
    position INTEGER NOT NULL,  -- it is at the first one's home
    member INTEGER NOT NULL REFERENCES members (id),
    takes_turns INTEGER NOT NULL,  -- as she did when she was given this meeting
    PRIMARY KEY (meeting, member)
);

WITH nth AS (
    SELECT month, date(month || '-01', 'weekday ' || ((weekday + 1) % 7), (7 * week - 7) || ' days') AS day
    FROM months, schedule
), usual AS (
    SELECT month, CASE WHEN day LIKE month || '%' THEN day ELSE date(day, '-7 days') END AS day FROM nth
)
INSERT INTO meetings
SELECT month, usual.day || 'T' || schedule.time, coalesce(months.day, usual.day),
    coalesce(months.time, schedule.time), place, theme, guests_welcome, skipped,
    -- Only a club's first meeting can be told to have got its hostess with nobody's say.
    hostess IS NOT NULL AND (place != '' OR (SELECT count(*) FROM months) > 1), 0
FROM months JOIN usual USING (month), schedule;

INSERT INTO hostesses
SELECT month, 0, hostess, kind = 'regular' AND hosts FROM months JOIN members ON members.id = hostess;
DROP TABLE months;

UPDATE schedule SET since = coalesce((SELECT min(day) FROM meetings), '');
UPDATE schedule SET starts = '2000-01-03' WHERE (week, weekday, time) != (3, 4, '19:00');

ALTER TABLE replies RENAME COLUMN month TO meeting;
ALTER TABLE chores_done RENAME COLUMN month TO meeting;
ALTER TABLE calendar_events RENAME COLUMN month TO meeting;
ALTER TABLE calendar_events ADD COLUMN day TEXT NOT NULL DEFAULT '';  -- as the last file gave it
UPDATE calendar_events SET day = (SELECT day FROM meetings WHERE key = meeting);

-- Nights that count in no standings and no money.
CREATE TABLE trial_nights (night TEXT PRIMARY KEY);

-- A checksum for each part of the other tables: see parts.py.
CREATE TABLE parts (
    of_table TEXT NOT NULL,
    key NOT NULL,
    changed INTEGER NOT NULL, -- the number of the commit that last changed the part
    checksum INTEGER NOT NULL,
    own_checksum INTEGER NOT NULL,
    PRIMARY KEY (of_table, key)
) WITHOUT ROWID;

-- Nothing could vouch for this cache until now.
DELETE FROM night_results;
