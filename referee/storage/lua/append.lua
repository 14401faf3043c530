-- KEYS: the log, then each job's queue.
-- ARGV: the first seq, what the line before it must hold, the nudge, how many listeners need no
-- nudge, each job's name and time, and then each line and annex.
-- Out of memory, Redis refuses a script only at its first write, so XADD has to come first.
local log, seq, after, nudge, deaf = KEYS[1], tonumber(ARGV[1]), ARGV[2], ARGV[3], tonumber(ARGV[4])
local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', '1')[1] or {'0-0', {'line', ''}}
if last[1] ~= (seq - 1) .. '-0' or not last[2][2]:find(after, 1, true) then
  return 0
end
for at = 2 * #KEYS + 3, #ARGV, 2 do
  redis.call('XADD', log, seq .. '-0', 'line', ARGV[at], 'annex', ARGV[at + 1])
  seq = seq + 1
end
for key = 2, #KEYS do
  set_job(KEYS[key], ARGV[2 * key + 1], ARGV[2 * key + 2])
end
local channel = log .. CHANNEL_SUFFIX
if deaf == 0 or redis.call('PUBSUB', NUMSUB, channel)[2] ~= deaf then
  redis.pcall(PUBLISH, channel, nudge)
end
return 1
