-- KEYS: the log, and the table's records. ARGV: the nudge.
redis.call('DEL', KEYS[1], KEYS[2])
redis.pcall(PUBLISH, KEYS[1] .. CHANNEL_SUFFIX, ARGV[1])
return 1
