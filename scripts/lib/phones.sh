# shellcheck shell=bash
# What the Android and iOS scripts share. Source it after tools.sh.

# setting FILE KEY: the value of the first `KEY = VALUE` line in a TOML file.
setting() { sed -n "/^$2 = /{s/^$2 = //;s/\"//g;p;q;}" "$1"; }

# dx generates the project around the library, so only the version that was read is known to fit.
DX_VERSION=0.7.10
# shellcheck disable=SC2034
{
  APP_ID="$(setting Dioxus.toml identifier)"
  DX_OUTPUT="$CARGO_TARGET_DIR/dx/four-in-a-row/release"
  PACKAGE_FOLDER=target/packages
  FIRST_RUN=target/first-run
}

MISSING=""
missing() { MISSING="$MISSING"$'\n'"  - $*"; }

# One report of everything, so that nobody finds the prerequisites a failure at a time.
fail_if_any_missing() { [ -z "$MISSING" ] || fail "Something is missing:$MISSING"; }

check_dx() {
  case "$(dx --version 2>/dev/null)" in
    "dioxus $DX_VERSION" | "dioxus $DX_VERSION "*) ;;
    *) missing "dx $DX_VERSION, first on PATH: cargo install dioxus-cli@$DX_VERSION --locked" ;;
  esac
}

# check_rust TARGET...: not need_rust, whose Rust from conda-forge lacks the virtual phones' targets.
check_rust() {
  has cc || missing "A C compiler (cc). On Debian: build-essential. On macOS: xcode-select --install"
  if ! rust_is_recent; then
    missing "Rust 1.$OLDEST_RUST_MINOR or later: https://rustup.rs, or rustup update"
  elif ! rust_has_targets "$@"; then
    missing "Rust's libraries for this platform: rustup target add $*"
  fi
}

# dx_build OPTION...
dx_build() {
  # CI sets an unconfigured variable to nothing, which the app would take for an address.
  [ -n "${FOUR_IN_A_ROW_SITE:-}" ] || unset FOUR_IN_A_ROW_SITE
  say "dx build $* (site for shared links: ${FOUR_IN_A_ROW_SITE:-none})"
  dx build --release --locked --package four-in-a-row "$@"
}

android_sdk() {
  local folder
  for folder in "${ANDROID_HOME:-}" "${ANDROID_SDK_ROOT:-}" "$HOME/Library/Android/sdk" "$HOME/Android/Sdk"; do
    if [ -d "$folder" ]; then echo "$folder" && return; fi
  done
}

# newest_in FOLDER: its entry with the highest version for a name, if there is any.
newest_in() {
  local entry
  for entry in "$1"/[0-9]*; do
    [ ! -d "$entry" ] || echo "$entry"
  done | sort -V | tail -n 1
}

# eventually COMMAND...: tries it 30 times, since a virtual phone can be very slow.
eventually() {
  local _
  for _ in {1..30}; do
    sleep 2
    if "$@"; then return; fi
  done
  return 1
}
