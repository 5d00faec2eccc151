-- Entries stay as they are: each record says which format it is in.

-- One row for each room.
CREATE TABLE boards (
    id         BLOB PRIMARY KEY, -- the room's
    expires_at INTEGER NOT NULL, -- as in `entries`
    version    INTEGER NOT NULL, -- of the room's record, or 0 once that is deleted
    capacity   INTEGER NOT NULL,
    places     INTEGER NOT NULL,
    open       INTEGER NOT NULL, -- the games in play
    changes    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX boards_by_expiry ON boards (expires_at);

-- The standings, in order.
CREATE TABLE places (
    board BLOB NOT NULL,
    key   BLOB NOT NULL, -- a score and the time of joining, in 8 bytes each, and the game's id
    value BLOB NOT NULL,
    PRIMARY KEY (board, key)
) STRICT, WITHOUT ROWID;

-- How many places there are from each `first` key up to the next bucket's.
CREATE TABLE buckets (
    board BLOB NOT NULL,
    first BLOB NOT NULL,
    size  INTEGER NOT NULL,
    PRIMARY KEY (board, first)
) STRICT, WITHOUT ROWID;
