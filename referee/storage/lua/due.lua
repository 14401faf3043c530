-- KEYS: a queue in each partition. ARGV: the latest time, and the most jobs from each.
local rows = {}
for at, queue in ipairs(KEYS) do
  rows[at] = redis.call('ZRANGEBYSCORE', queue, '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[2])
end
return rows
