-- ARGV: the prefixes of logs, of queues and of spaces. One script, so all are of one instant.
local function each(prefix, read)
  local found, cursor = {}, '0'
  repeat
    local page = redis.call('SCAN', cursor, 'MATCH', prefix .. '*', 'COUNT', 1000)
    cursor = page[1]
    for _, key in ipairs(page[2]) do
      found[#found + 1] = {key:sub(#prefix + 1), read(key)}
    end
  until cursor == '0'
  return found
end
return {
  each(ARGV[1], function(key) return redis.call('XLEN', key) end),
  each(ARGV[2], function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end),
  each(ARGV[3], function(key) return redis.call('HGETALL', key) end),
}
