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
