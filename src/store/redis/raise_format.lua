-- Raises the format and begins the handover, unless another replica has just done so.
local format_key, handover_key = KEYS[1], KEYS[2]
local format, handover_ms = unpack(ARGV)

if (tonumber(redis.call('GET', format_key)) or 0) < tonumber(format) then
    redis.call('SET', handover_key, '', 'PX', handover_ms)
    redis.call('SET', format_key, format)
end
