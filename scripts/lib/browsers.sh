# shellcheck shell=bash
# What the browser tests and benchmarks need. Source it after tools.sh.

need_node_packages() {
  local folder
  [ "$(node --version 2>/dev/null | tr -d v | cut -d. -f1)" -ge 20 ] 2>/dev/null || {
    [ -x "$CACHE/node/bin/node" ] || { has micromamba && conda_install node nodejs; } ||
      fail "Node.js 20 or later is missing. Install it from https://nodejs.org."
    export PATH="$CACHE/node/bin:$PATH"
  }
  folder="$CACHE/npm-$(cksum <package-lock.json | cut -d' ' -f1)"
  if [ ! -f "$folder/installed" ]; then
    say "Installing the packages of package-lock.json into $folder"
    mkdir -p "$folder"
    cp package.json package-lock.json "$folder"
    (cd "$folder" && npm ci --no-audit --no-fund >&2 && touch installed)
  fi
  # A folder from the developer's own `npm install` is left alone.
  if [ -L node_modules ] || [ ! -d node_modules ]; then ln -sfn "$folder/node_modules" node_modules; fi
  export PATH="$PWD/node_modules/.bin:$PATH"
}

has_chromium() {
  node --input-type=module --eval '
    import { WHOLE_BROWSER } from "./tests/e2e/support/chromium.js";
    process.exitCode = WHOLE_BROWSER ? 0 : 1;'
}

need_chromium() {
  need_node_packages
  has_chromium || debian_install chromium ||
    fail "Chromium or Chrome is missing. Install one, or set CHROMIUM to its path."
  [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || debian_install chromium-headless-shell ||
    say "The tests would be quicker with chromium-headless-shell."
  need_fonts
}

# The layout tests measure text, so they need the same fonts everywhere, for all twelve languages.
need_fonts() {
  local packages=(fonts-noto-core fonts-noto-cjk)
  [ "$(uname)" = Linux ] || return 0
  [[ -n "$(fc-list 'Noto Sans' 2>/dev/null)" && -n "$(fc-list 'Noto Sans CJK JP' 2>/dev/null)" ]] ||
    debian_install "${packages[@]}" ||
    say "Without the Noto fonts, layout tests may fail. On Debian: sudo apt-get install ${packages[*]}"
}

# The desktop app's libraries, and what drives real windows. macOS has the first and skips the rest.
need_desktop() {
  local packages=(pkg-config libwebkit2gtk-4.1-dev libxdo-dev libssl-dev)
  local tool drivers=(xvfb xdotool xclip procps iproute2 webkit2gtk-driver)
  [ "$(uname)" = Linux ] || return 0
  { pkg-config --exists webkit2gtk-4.1 openssl && cc -E -include xdo.h - </dev/null; } >/dev/null 2>&1 ||
    debian_install "${packages[@]}" ||
    fail "The desktop app's libraries are missing. On Debian: sudo apt-get install ${packages[*]}"
  for tool in Xvfb xdotool xclip ps ss WebKitWebDriver; do need_system_tool "$tool" "${drivers[@]}"; done
}

need_firefox() {
  [ "$(uname)" = Linux ] || fail "Firefox and WebKitGTK are tested on Linux only."
  need_node_packages
  need_system_tool Xvfb xvfb
  need_system_tool WebKitWebDriver webkit2gtk-driver
  [ -n "${FIREFOX:-}" ] || has firefox || need_system_tool firefox-esr firefox-esr
  need_tool geckodriver geckodriver
}

need_orca() {
  [ "$(uname)" = Linux ] || fail "Orca runs on Linux only."
  need_chromium
  need_system_tool Xvfb xvfb
  need_system_tool xdotool xdotool
  need_system_tool dbus-daemon dbus
  need_system_tool pgrep procps
  need_system_tool orca orca at-spi2-core
  ! pgrep -u "$(id -u)" -x orca >/dev/null || fail "Your own Orca is running, and a user can have only one."
}
