-- Entries stay as they are: each record says which format it is in.

-- When the server last took moves, and when it could not.
ALTER TABLE meta ADD COLUMN uptime BLOB;
