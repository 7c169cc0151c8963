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
  CONDA_JDK=21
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

# release_manifest SITE: with a filter for the site's links, if that is a plain https address.
release_manifest() {
  local address='^https://([A-Za-z0-9.-]+)(/[A-Za-z0-9._~/-]*)?$'
  if [[ "$1" =~ $address ]]; then
    sed -e "s|SITE_HOST|${BASH_REMATCH[1]}|" -e "s|SITE_PATH|${BASH_REMATCH[2]:-/}|" android/release-manifest.xml
  else
    sed '/<activity /,/<\/activity>/d' android/release-manifest.xml
  fi
}

# Where a JDK may be: those that were chosen, those of the user, Android Studio's and the system's.
jdk_places() {
  printf '%s\n' "${JAVA_HOME:-}" \
    "$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')" \
    "$HOME"/{.jdks,.gradle/jdks,.sdkman/candidates/java}/* \
    {"$HOME",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {"$HOME",}/Applications/Android\ Studio*.app/Contents/jbr/Contents/Home \
    {"$HOME",/opt,/usr/local}/android-studio/jbr \
    /{opt/homebrew,usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/lib/jvm/* "$CACHE/jdk/lib/jvm"
}

# Of the folders on its input. Gradle needs 17, and dx's Kotlin compiler crashes on 25.
first_suitable_jdk() {
  local home major found=""
  while IFS= read -r home; do
    [[ -z "$found" && -n "$home" ]] || continue
    major="$("$home/bin/javac" -version 2>&1 </dev/null | sed -n 's/^javac \([0-9]*\).*/\1/p')" || continue
    if [ "${major:-0}" -ge 17 ] && [ "$major" -le 24 ]; then found="$home"; fi
  done
  echo "$found"
}

# check_profile_date PLIST NOW: an app does not start once its provisioning profile has expired.
check_profile_date() {
  local end
  end="$(tr -d ' \t\r\n' <"$1" | sed -n 's|.*<key>ExpirationDate</key><date>\([^<]*\)</date>.*|\1|p')"
  if [ -z "$end" ]; then
    missing "An expiry date in IOS_PROVISIONING_PROFILE"
  elif [[ "$end" < "$2" ]]; then
    missing "A current provisioning profile: this one expired on ${end%T*}. Run your Xcode project on the phone again."
  else
    say "The profile ends on ${end%T*}. The app will then not start until it is built with a new one."
  fi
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
