-- Runs each command that a change needs, and changes nothing: neither key ever exists.
-- Returns nil, or the first refusal.
local record, receipt, channel = KEYS[1], KEYS[2], ARGV[1]

-- SET comes first, as only a script's first write can be refused for lack of memory.
for _, command in ipairs({
    { 'SET', record, '', 'XX' },
    { 'DEL', record },
    { 'GET', record },
    { 'GETRANGE', record, 0, 7 },
    { 'EXISTS', receipt },
    { 'ZADD', record, 'XX', 0, '' },
    { 'ZREMRANGEBYLEX', record, '-', '+' },
    { 'ZRANGE', record, 0, 0 },
    { 'ZLEXCOUNT', record, '-', '+' },
    { 'PEXPIRE', record, 1 },
    { 'PUBLISH', channel, '' },
}) do
    local reply = redis.pcall(unpack(command))
    if type(reply) == 'table' and reply.err then
        return reply.err .. ' (to ' .. command[1] .. ')'
    end
end
