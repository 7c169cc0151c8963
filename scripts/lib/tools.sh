# shellcheck shell=bash
# Finds or installs what the other scripts need. Source it; it moves to the project's root.
# Written for bash 3.2, which is what macOS has.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

CACHE="${FOUR_IN_A_ROW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/four-in-a-row}"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$CACHE/target}"
export PATH="$PATH:$CACHE/tools/bin"
mkdir -p "$CACHE"

# The newest Rust for which conda-forge has every target that the project uses.
CONDA_RUST=1.93.1
OLDEST_RUST_MINOR=93

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# conda_install FOLDER PACKAGE...
conda_install() {
  local prefix="$CACHE/$1" verb=create
  shift
  [ ! -d "$prefix/conda-meta" ] || verb=install
  say "Installing $* from conda-forge into $prefix"
  micromamba "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# debian_install PACKAGE...: fails unless it can install without asking for a password.
debian_install() {
  local as_root=(env)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo env)
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >&2
}

# need_tool COMMAND CONDA_PACKAGE
need_tool() {
  has "$1" || { has micromamba && conda_install tools "$2"; } ||
    fail "$1 is missing. Install it, or install micromamba and run this again."
}

# need_system_tool COMMAND DEBIAN_PACKAGE...
need_system_tool() {
  local tool="$1"
  shift
  has "$tool" || debian_install "$@" || fail "$tool is missing. On Debian: sudo apt-get install $*"
}

rust_is_recent() {
  has cargo && [ "$(rustc --version 2>/dev/null | cut -d. -f2)" -ge "$OLDEST_RUST_MINOR" ] 2>/dev/null
}

rust_has_targets() {
  local target
  rust_is_recent || return 1
  for target in "$@"; do
    [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || return 1
  done
}

# need_rust TARGET...: a recent Rust that can compile for the targets.
need_rust() {
  local target packages=("rust=$CONDA_RUST")
  # Once installed it stays first, since two compilers would rebuild each other's work.
  export PATH="$CACHE/rust/bin:$PATH"
  rust_has_targets "$@" && return
  if [ ! -d "$CACHE/rust" ] && has rustup && rust_is_recent; then
    say "Adding the Rust targets $* with rustup"
    rustup target add "$@" >&2 && rust_has_targets "$@" && return
  fi
  for target in "$@"; do packages+=("rust-std-$target=$CONDA_RUST"); done
  has micromamba && conda_install rust "${packages[@]}" && hash -r && rust_has_targets "$@" && return
  fail "Rust 1.$OLDEST_RUST_MINOR or later with the targets $* is missing." \
    "Install it from https://rustup.rs (or run 'rustup update'), then run this again."
}

need_linker() {
  has cc || fail "A C compiler (cc) is missing, and Rust links with it." \
    "On Debian: sudo apt-get install build-essential. On macOS: xcode-select --install"
}
