#!/bin/sh
# Lets tools of other protocols act as an output validator in the ICPC package format.
# The arguments after the usual three are what a tool's points are multiplied by, and the full score.
# shellcheck disable=SC2034 # The lines that follow this text use them.
here=$(dirname "$0") input=$1 answer=$2 feedback=$3 scale=${4:-1} full=$4
[ $# -lt 5 ] || full=$5
output=$feedback/output.txt said=$feedback/judgemessage.txt outcome=$feedback/outcome.txt
score=$full

# Takes a tool's points. Without scores, only the full outcome is right.
points() {
  [ -n "$1" ] || exit 1
  awk -v got="$1" -v scored="$full" 'BEGIN { exit !(scored == "" ? got >= 1 : got > 0) }' || exit 43
  score=$(awk -v got="$1" -v scale="$scale" -v full="$full" \
    'BEGIN { got *= scale; printf "%.9f", got < full + 0 ? got : full }')
}

testlib() {
  "$@" 2>"$said"
  case $? in
    0) ;;
    1 | 2 | 4 | 8) exit 43 ;;
    7) points "$(sed -n 's/^points \([0-9.eE+-]*\).*/\1/p' "$said" | tail -n 1)" ;;
    *) exit 1 ;;
  esac
}

cms() {
  "$@" >"$outcome" 2>"$said" || exit 1
  points "$(head -n 1 "$outcome" | tr -cd '0-9.eE+-')"
}

icpc() {
  "$@"
  status=$?
  [ $status = 42 ] || exit $status
}

accept() {
  rm -f "$output" "$outcome"
  [ -z "$full" ] || [ -f "$feedback/score.txt" ] || echo "$score" >"$feedback/score.txt"
  exit 42
}

