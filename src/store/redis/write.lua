-- Compare-and-set of several keys, with what that does to boards, all or none. Returns 1, or 0 on a
-- conflict. Redis doesn't undo a script that fails, so every check comes before the first write.
local channel, edit_count = ARGV[1], tonumber(ARGV[2])
local taken = 2
local function take(count)
    taken = taken + count
    return unpack(ARGV, taken - count + 1, taken)
end

local edits, signals = {}, ''
for index = 1, edit_count do
    local expected, value, lifetime_ms, id = take(4)
    -- A record starts with its 8-byte version. A missing key reads as '', which a creation expects.
    if redis.call('GETRANGE', KEYS[index], 0, 7) ~= expected then
        return 0
    end
    edits[index] = { value = value, lifetime_ms = lifetime_ms }
    signals = signals .. id
end

-- The other keys are pairs: a board's header and its places. The rules are those of `Header`.
local HEADER = '>I8I4I4I4I8'
local boards, moves = {}, {}
for index = edit_count + 1, #KEYS, 2 do
    local signal, version, lifetime_ms, changes, capacity, from, to, opened = take(8)
    local board = boards[KEYS[index]]
    if not board then
        local header = redis.call('GET', KEYS[index]) or struct.pack(HEADER, 0, 0, 0, 0, 0)
        board = { lifetime_ms = lifetime_ms }
        board.version, board.capacity, board.places, board.open, board.changes = struct.unpack(HEADER, header)
        boards[KEYS[index]], signals = board, signals .. signal
    end
    if changes ~= '' and tonumber(changes) ~= board.changes then
        return 0
    elseif capacity ~= '' then
        board.version, board.capacity = tonumber(version), tonumber(capacity)
    else
        local added = (to ~= '' and 1 or 0) - (from ~= '' and 1 or 0)
        if to ~= '' and (tonumber(version) ~= board.version or board.places + added > board.capacity) then
            return 0
        end
        board.places, board.open = math.max(board.places + added, 0), math.max(board.open + opened, 0)
        board.changes = board.changes + 1
        table.insert(moves, { key = KEYS[index + 1], from = from, to = to, board = board })
    end
end

-- An ACL can refuse this too. Listeners read a record only after the script has ended.
if signals ~= '' then
    redis.call('PUBLISH', channel, signals)
end

-- Only a script's first write can be refused for lack of memory.
for index, edit in ipairs(edits) do
    if edit.value == '' then
        redis.call('DEL', KEYS[index])
    else
        redis.call('SET', KEYS[index], edit.value, 'PX', edit.lifetime_ms)
    end
end
for key, board in pairs(boards) do
    if board.version == 0 and board.places == 0 then
        redis.call('DEL', key)
    else
        local header = struct.pack(HEADER, board.version, board.capacity, board.places, board.open, board.changes)
        redis.call('SET', key, header, 'PX', board.lifetime_ms)
    end
end
-- A place is its key, a zero byte and its row. All have the score 0, so they sort as bytes.
for _, move in ipairs(moves) do
    if move.from ~= '' then
        redis.call('ZREMRANGEBYLEX', move.key, '[' .. move.from, '(' .. move.from .. '\1')
    end
    if move.to ~= '' then
        redis.call('ZADD', move.key, '0', move.to)
        -- With no other place in it, the set is new: Redis keeps no empty one.
        if move.board.places == 1 then
            redis.call('PEXPIRE', move.key, move.board.lifetime_ms)
        end
    end
end
return 1
