-- KEYS: the log, then each job's queue.
-- ARGV: the first seq, the caller's channel, the nudge, each job's name and time, and then
-- each line and annex.
-- Out of memory, Redis refuses a script only at its first write, so XADD has to come first.
local seq = tonumber(ARGV[1])
if redis.call('XLEN', KEYS[1]) ~= seq - 1 then
  return 0
end
for at = 2 * #KEYS + 2, #ARGV, 2 do
  redis.call('XADD', KEYS[1], seq .. '-0', 'line', ARGV[at], 'annex', ARGV[at + 1])
  seq = seq + 1
end
for key = 2, #KEYS do
  local name, due = ARGV[2 * key], ARGV[2 * key + 1]
  if due == '' then
    redis.call('ZREM', KEYS[key], name)
  else
    redis.call('ZADD', KEYS[key], due, name)
  end
end
-- Each process listens on a channel of its own, and this one has already told its phones.
for _, channel in ipairs(redis.call('PUBSUB', 'CHANNELS', ARGV[2]:match('.*:') .. '*')) do
  if channel ~= ARGV[2] then
    redis.call('PUBLISH', channel, ARGV[3])
  end
end
return 1
