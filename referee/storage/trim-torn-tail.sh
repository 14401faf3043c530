#!/bin/sh
# trim-torn-tail.sh FOLDER COMMAND...: mends Redis's folder after a power cut or a full disk, and
# runs Redis.
#
# A write that never reached the disk can leave zeros at the end of the append-only file, and
# Redis will not start on those. It drops a half-written command by itself, once they are gone.
# This is a shell script so that it can run in Redis's own container too.
set -eu
folder=$1
shift
manifest=$folder/appendonlydir/appendonly.aof.manifest
spare=$folder/spare-room

# Redis exits on a full disk. It comes back on some room that was held for it, so that tables can
# be deleted, and then rewrites its file at every chance, which gives their room back.
free_kb=$(df -Pk "$folder" | awk 'END { print $(NF - 2) }')
if [ "$free_kb" -ge 16384 ]; then
  [ -f "$spare" ] || head -c 8388608 /dev/urandom >"$spare" || rm -f "$spare"
else
  [ "$free_kb" -ge 1024 ] || rm -f "$spare"
  set -- "$@" --auto-aof-rewrite-min-size 0 --auto-aof-rewrite-percentage 1
fi

# Of the file's first $1 bytes, how many of the last 4,096 are a run of zeros at the end.
zeros_before() {
  from=$(($1 > 4096 ? $1 - 4096 : 0))
  tail -c "+$((from + 1))" "$file" | head -c "$(($1 - from))" | od -An -v -tx1 |
    awk '{ for (i = 1; i <= NF; i++) run = $i == "00" ? run + 1 : 0 } END { print run + 0 }'
}

# Redis 6 has one file. Later ones have several, and write only to the newest.
file=$folder/appendonly.aof
if [ -f "$manifest" ]; then
  file=$folder/appendonlydir/$(awk '/ type i/ { name = $2 } END { print name }' "$manifest")
fi
if [ -f "$file" ]; then
  size=$(($(wc -c <"$file")))
  whole=$size
  while zeros=$(zeros_before "$whole") && [ "$zeros" -gt 0 ]; do
    whole=$((whole - zeros))
  done
  # Redis 6's file may end in a snapshot: ff, and a checksum of 8 bytes whose zeros must stay.
  [ -f "$manifest" ] || whole=$((whole + $(head -c "$whole" "$file" | tail -c 8 | od -An -v -tx1 |
    awk '{ for (i = 1; i <= NF; i++) if ($i == "ff") kept = i + 8 - NF } END { print kept + 0 }')))
  if [ "$whole" -lt "$size" ]; then
    copy=$(mktemp "$folder/torn-tail.XXXXXX")
    if ! cp "$file" "$copy"; then
      rm -f "$copy"
      echo "$file has a torn end, and there is no room to copy it before trimming." >&2
      exit 1
    fi
    dd if=/dev/null of="$file" bs=1 seek="$whole" 2>/dev/null
    echo "The store ended in $((size - whole)) bytes of zeros, as after a power cut." \
      "They have been trimmed. The file as it was is kept as $copy." >&2
  fi
fi
exec "$@"
