-- Compare-and-set of one value. Returns 1, or 0 on a conflict. A missing key reads as ''.
local key, old, new = KEYS[1], unpack(ARGV)

if (redis.call('GET', key) or '') ~= old then
    return 0
end
redis.call('SET', key, new)
return 1
