#!/bin/sh
# Runs tools of any protocol as an output validator in the ICPC package format.
# The lines after these functions say which tools there are, and set the variables below.
# shellcheck disable=SC2034 # Those lines use them.

# none: the problem has no points. whole: a case earns all or nothing. partial: it may earn a part.
scores=none
# What a tool's points are: shares of the case's, points that are capped at those, or free points.
points=shares

absolute() { case $1 in /*) path=$1 ;; *) path=$PWD/$1 ;; esac }
absolute "$0" && here=${path%/*}
absolute "$1" && input=$path
absolute "$2" && answer=$path
absolute "${3%/}" && feedback=$path/
# Where outcomes are partial, each group gives what points are multiplied by, and a case's worth.
scale=$4 worth=$5 score=$5
output=${feedback}output.txt said=${feedback}judgemessage.txt outcome=${feedback}outcome.txt
cd "$feedback" || exit 1
trap 'rm -f "$output" "$outcome" "${feedback}input.txt"' EXIT
# An interactor may have a last word for a solution that has ended.
trap '' PIPE

fail() {
  echo "$1" >>"$said"
  exit 1
}

# Tests a condition on a number, which it calls x.
holds() { LC_ALL=C awk -v x="$1" "BEGIN { x += 0; exit !($2) }"; }

# Gives the case $1 times $2 points.
award() {
  [ "$scores" != none ] || return 0
  [ "$scores" = partial ] || fail "the checker gave a part of the points, which this package does not expect"
  [ -n "$worth" ] || fail "only Kattis can judge this problem, since its checker gives partial points"
  score=$(LC_ALL=C awk -v x="$1" -v times="$2" -v worth="$worth" -v points="$points" \
    'BEGIN { x *= times; printf "%.9f", (points == "capped" && x > worth + 0) ? worth : x }')
}

award_points() {
  if [ "$scores" != none ] && [ "$points" = shares ]; then
    holds "$1" 'x >= 0 && x <= 1.000001' || fail "the checker's share is not from 0 to 1"
    holds "$1" 'x < 1' || return 0
  fi
  award "$1" "$scale"
}

# A runtime exits with 1 after an uncaught exception, which must not pass for a verdict.
run_tool() {
  "$@" 2>"$said"
  status=$?
  [ "$status" -le 3 ] && [ -s "$said" ] || return 0
  ! grep -aq '^BrokenPipeError' "$said" || exit 43
  ! grep -aEq '^Traceback \(most recent call last\)|Exception in thread "|^Error( occurred during init|: Could not (find or load|create))|^Unhandled Exception:|^(panic|fatal error): |^Node\.js v[0-9]' "$said" || exit 1
}

testlib() {
  run_tool "$@"
  # _pc(n) exits with n, or with 50 more, so only its message tells it from the other verdicts.
  got=$(LC_ALL=C sed -n 's/^partially correct (0*\([0-9]\{1,9\}\)).*/\1/p' "$said" | tail -n 1)
  if [ -n "$got" ] && { [ "$status" = $((got % 256)) ] || [ "$status" = $(((got + 50) % 256)) ]; }; then
    [ "$scores" != none ] && [ "$points" != shares ] && [ "$got" -gt 0 ] || exit 43
    award "$got" "$scale"
    return
  fi
  case $status in
    0) ;;
    1 | 4 | 8) exit 43 ;;
    2) head -n 1 "$said" | grep -aiq '^usage:' && exit 1 || exit 43 ;;
    7)
      got=$(grep -aEo '^points ([0-9]+(\.[0-9]*)?([eE][-+]?[0-9]{1,2})?([[:space:]]|$)|points_info=)' "$said" | tail -n 1)
      case $got in
        '') exit 1 ;;
        *=) ;;
        *) holds "${got#points }" 'x > 0' || exit 43; award_points "${got#points }" ;;
      esac
      ;;
    *) exit 1 ;;
  esac
}

# A checker for cph may also reject by an assertion, or by failing to parse the output.
cph() {
  "$@" >"$said" 2>&1 && return 0
  [ $? -lt 126 ] && ! grep -aEq '^(Name|UnboundLocal|Import|ModuleNotFound|Syntax|Indentation|Tab|Recursion|Memory)Error' "$said" || exit 1
  exit 43
}

cms() {
  run_tool "$@" >"$outcome"
  cms_outcome
}

cms_outcome() {
  [ "$status" = 0 ] || exit 1
  got=$(head -n 1 "$outcome" | grep -aEx '[[:space:]]*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?[[:space:]]*') ||
    fail "the tool printed no outcome"
  holds "$got" 'x < 1' || return 0
  [ "$scores" != none ] && holds "$got" 'x > 0' || exit 43
  award "$got" "$worth"
}

# A manager reads the input on its standard input or in input.txt, and prints into the file $1.
manager() {
  printed=$1
  shift
  cp "$input" input.txt || exit 1
  run_tool "$@" /dev/fd/3 /dev/fd/4 3<&0 4>&1 <"$input" >"$printed"
}

icpc() {
  "$@"
  status=$?
  got=$(cat "${feedback}score.txt" 2>/dev/null) share=$(cat "${feedback}score_multiplier.txt" 2>/dev/null)
  rm -f "${feedback}score.txt" "${feedback}score_multiplier.txt"
  [ "$status" != 43 ] || exit 43
  [ "$status" = 42 ] || exit 1
  [ -n "$share$got" ] || return 0
  echo "${share:-$got}" | grep -Eqx '[[:space:]]*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?[[:space:]]*' ||
    fail "the tool's score is not a number"
  if [ -z "$share" ]; then award_points "$got"; elif holds "$share" 'x < 1'; then award "$share" "$worth"; fi
}

accept() {
  [ "$scores" != partial ] || [ -n "$worth" ] || award 1 1
  [ "$scores" != partial ] || echo "$score" >"${feedback}score.txt"
  exit 42
}

