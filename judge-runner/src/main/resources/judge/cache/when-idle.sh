#!/bin/sh
# Runs a command in a draft folder while no judge is at work, and then gives the folder its name.
# Arguments: the folder of background work, the name of the result, and the command.
work=$1 name=$2
shift 2
cd "$work" || exit
draft=draft-$$
child=
ticks=0

finish() {
  [ -z "$child" ] || kill -KILL "-$child"
  rm -rf "$draft" "waiting$name-$$"
  [ "$(readlink lock)" != $$ ] || rm -f lock
  exit
}
trap finish HUP INT TERM

# It gives up after about ten minutes, or once the cache has been deleted.
pause() {
  ticks=$((ticks + 1))
  { [ $ticks -lt 12000 ] && [ -d "$work" ] && sleep 0.05; } || finish
}

# Removes the files PREFIX-PID of processes that have ended, and succeeds if any other is left.
any_alive() {
  alive=1
  for file in "$1"-*; do
    [ -e "$file" ] || continue
    owner=${file#*-}
    if kill -0 "${owner%%-*}"; then alive=0; else rm -rf "$file"; fi
  done
  return $alive
}

# A job that is waiting already needs no twin.
any_alive "waiting$name" && exit
: >"waiting$name-$$"
pause
while any_alive busy || ! ln -s $$ lock; do
  kill -0 "$(readlink lock)" || rm -f lock
  pause
done
any_alive draft
{ [ ! -d "$name" ] && mkdir "$draft" && mkfifo "$draft/alive"; } || finish

# In a process group of its own, the command can be stopped with all that it has started.
apart=$(command -v setsid) || set -m
(cd "$draft" && exec ${apart:+"$apart"} nice -n 19 "$@") &
child=$!
# If this script is killed, nothing would wake a stopped command. A guard sees the pipe close.
# shellcheck disable=SC2094 # Opening it for writing too keeps the other open from waiting.
exec 3<>"$draft/alive" 4<"$draft/alive"
rm "$draft/alive"
# shellcheck disable=SC2016 # The guard expands it.
${apart:+"$apart"} sh -c 'read -r _ <&4 || kill -KILL "-$1"' guard $child 3>&- &
while kill -0 $child; do
  if any_alive busy; then kill -STOP "-$child"; else kill -CONT "-$child"; fi
  pause
done
wait $child
status=$?
echo ended >&3
child=
# A failure leaves an empty result, so that it is not tried again. One that was killed leaves none.
[ $status = 0 ] || rm -rf "${draft:?}"/*
[ $status -gt 128 ] || mv "$draft" "$name"
# A result that no build comes for must not fill the disk.
# shellcheck disable=SC2012 # The names are letters and digits.
ls -td -- */ | tail -n +5 | xargs rm -rf --
finish
