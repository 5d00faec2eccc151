-- Compare-and-set of several keys, all or none. Returns 1, or 0 on a conflict.
-- Redis doesn't undo a script that fails, so every check comes before the first write.
local channel = ARGV[1]
local edits = {}
for index, key in ipairs(KEYS) do
    local expected, value, lifetime_ms, id = unpack(ARGV, 4 * index - 2, 4 * index + 1)
    -- A record starts with its 8-byte version. A missing key reads as '', which a creation expects.
    if redis.call('GETRANGE', key, 0, 7) ~= expected then
        return 0
    end
    edits[index] = { key = key, value = value, lifetime_ms = lifetime_ms, id = id }
end

-- An ACL can refuse this too. Listeners read a record only after the script has ended.
for _, edit in ipairs(edits) do
    if edit.id ~= '' then
        redis.call('PUBLISH', channel, edit.id)
    end
end

-- Only a script's first write can be refused for lack of memory.
for _, edit in ipairs(edits) do
    if edit.value == '' then
        redis.call('DEL', edit.key)
    else
        redis.call('SET', edit.key, edit.value, 'PX', edit.lifetime_ms)
    end
end
return 1
