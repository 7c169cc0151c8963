# shellcheck shell=bash
# Lets one command use the processor time that other work leaves idle. Source it after tools.sh.

BESIDE_COMMAND="" BESIDE_GROUP="" BESIDE_LOG="$(mktemp)"
trap '[ -z "$BESIDE_GROUP" ] || kill -- "-$BESIDE_GROUP" 2>/dev/null || true; rm -f "$BESIDE_LOG"' EXIT

# begin_beside COMMAND...: starts it early, unless another is under way.
begin_beside() {
  [ -z "$BESIDE_COMMAND" ] || return 0
  # Job control gives it a process group, so that its compilers end with it.
  set -m
  nice "$@" >"$BESIDE_LOG" 2>&1 </dev/null &
  BESIDE_COMMAND="$*" BESIDE_GROUP="$!"
  set +m
}

# finish COMMAND...: runs it, or waits for it and shows its output if it was begun early.
finish() {
  local status=0
  if [ "$*" = "$BESIDE_COMMAND" ]; then
    wait "$BESIDE_GROUP" || status=$?
    BESIDE_COMMAND="" BESIDE_GROUP=""
    cat "$BESIDE_LOG" >&2
    return "$status"
  fi
  "$@"
}
