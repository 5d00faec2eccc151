-- Compare-and-set of one record, with its receipt. Returns 1, or 0 on a conflict.
-- Redis doesn't undo a script that fails, so every check comes before the first write.
local record, receipt = KEYS[1], KEYS[2]
local expected, value, lifetime_ms, channel, id, answer, answer_lifetime_s = unpack(ARGV)

-- A value starts with its 8-byte version. A missing key reads as '', which a creation expects.
if redis.call('GETRANGE', record, 0, 7) ~= expected then
    return 0
end
if receipt and redis.call('EXISTS', receipt) == 1 then
    return 0
end

-- An ACL can refuse this too. Listeners read the record only after the script has ended.
redis.call('PUBLISH', channel, id)

-- Only a script's first write can be refused for lack of memory.
if value == '' then
    redis.call('DEL', record)
else
    redis.call('SET', record, value, 'PX', lifetime_ms)
end
if receipt then
    redis.call('SET', receipt, answer, 'EX', answer_lifetime_s)
end
return 1
