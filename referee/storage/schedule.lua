-- KEYS: the queue, and perhaps a log. ARGV: the job's name and time, and that log's length.
if KEYS[2] and redis.call('XLEN', KEYS[2]) ~= tonumber(ARGV[3]) then
  return 0
elseif ARGV[2] == '' then
  return redis.call('ZREM', KEYS[1], ARGV[1])
end
return redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
