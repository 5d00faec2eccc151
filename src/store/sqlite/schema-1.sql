-- Records and receipts, in the order in which they were created.
CREATE TABLE entries (
    row        INTEGER PRIMARY KEY,
    key        BLOB NOT NULL,    -- a record's 16-byte id, or a receipt's 32-byte key
    expires_at INTEGER NOT NULL, -- Unix time in seconds, rounded up to a minute
    value      BLOB NOT NULL
) STRICT;

CREATE INDEX entries_by_expiry ON entries (expires_at);

-- Finds an entry by its key. The newest entries are not filed here yet.
CREATE TABLE keys (
    key BLOB PRIMARY KEY,
    row INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Exactly one row.
CREATE TABLE meta (
    deployment_key BLOB NOT NULL,
    filed_through  INTEGER NOT NULL, -- every entry up to this row is in `keys`
    probe          BLOB              -- scratch space for testing that writes work again
) STRICT;
