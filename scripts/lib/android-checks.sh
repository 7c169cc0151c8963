# shellcheck shell=bash
# Compiles the Android app's Kotlin and links its Rust without the SDK, and holds the two to each
# other. Source it after phones.sh, with WORK set to an empty folder.

# The compiler that dx's Gradle project asks for.
KOTLIN_VERSION=2.0.20
KOTLIN_PACKAGE=dev.dioxus.main
# What the NDK has for every app, and dx or Rust asks for.
SYSTEM_LIBRARIES=(android c c++abi dl log m OpenSLES unwind)
# The NDK's own functions, and where Android's C library differs from glibc.
ANDROID_SYMBOLS='^(A[A-Z][A-Za-z]+_|__android_log_|__system_property_|android_|__errno$)'

# with_kotlin COMMAND...: a folder of its own keeps the Java that comes with these off the PATH.
with_kotlin() {
  if [ ! -x "$CACHE/kotlin/bin/kotlinc" ]; then
    if has kotlinc && has ktlint; then "$@"; return; fi
    has micromamba || fail "kotlinc or ktlint is missing. Install both, or install micromamba and run this again."
    conda_install kotlin "kotlin=$KOTLIN_VERSION" ktlint "openjdk=$CONDA_JDK"
  fi
  micromamba run --prefix "$CACHE/kotlin" "$@"
}

# Fills in wry's templates as its build script does under dx.
write_wry_kotlin() {
  local wry file extension
  wry="$(cargo metadata --locked --format-version 1 --filter-platform aarch64-linux-android --features mobile |
    grep -oE '"[^"]*/wry-[0-9.]+/Cargo.toml"' | tr -d '"')"
  for file in "$(dirname "$wry")"/src/android/kotlin/*.kt; do
    extension="WRY_$(basename "$file" .kt | tr '[:lower:]' '[:upper:]')_CLASS_EXTENSION"
    sed -n "/^$extension = \"\"\"/,/^\"\"\"/p" .cargo/config.toml | sed '/"""/d' >"$WORK/extension"
    sed -e "/{{class-extension}}/r $WORK/extension" -e 's/{{class-[a-z]*}}//' -e 's/{{library}}/main/' \
      -e "s/{{package}}/$KOTLIN_PACKAGE/" "$file" >"$1/$(basename "$file")"
  done
}

write_stand_ins() {
  sed "s/APP_ID/$APP_ID/" android/stand-ins.txt | awk -v folder="$1" \
    -v imports="$(sed -n 's/^package \(android.*\);/import \1.*;/p' android/stand-ins.txt | tr -d '\n')" '
    /^package / { close(file); file = folder "/" $2 ".java"; sub(/;/, "", file); $0 = $0 imports }
    file { print >file }'
}

# Sets METHODS to a file with a line for each compiled method: CLASS MODIFIERS... NAME(ARGUMENTS)RESULT
compile_kotlin() {
  local sources="$WORK/kotlin"
  mkdir -p "$sources" "$CARGO_TARGET_DIR/kotlin"
  cp android/*.kt "$sources"
  write_wry_kotlin "$sources"
  write_stand_ins "$sources"
  METHODS="$CARGO_TARGET_DIR/kotlin/$(cat "$sources"/* "${BASH_SOURCE[0]}" | cksum | cut -d' ' -f1)"
  [ ! -s "$METHODS" ] || return 0
  say "Compiling the Kotlin with wry's, against android/stand-ins.txt"
  with_kotlin kotlinc -J-XX:TieredStopAtLevel=1 -nowarn -jvm-target 17 -d "$WORK/classes" "$sources"/*
  with_kotlin javap -private -s "$WORK/classes/${KOTLIN_PACKAGE//.//}"/*.class | awk '
    /^[^ ].* \{$/ { match($0, /(class|interface) [^ ]+/); class = substr($0, RSTART, RLENGTH); sub(/.*\./, "", class) }
    /^  [^ ].*\(/ { sub(/\(.*/, ""); name = $NF; $NF = ""; head = $0; getline; print class, head name $2 }' >"$WORK/methods"
  mv "$WORK/methods" "$METHODS"
}

check_calls_from_rust() {
  # rustfmt may have put a call on several lines.
  tr -d ' \n' <src/platform/native/android.rs | grep -oE 'call_method\([^,]*,"[^"]*","[^"]*"' |
    cut -d'"' -f2,4 | tr -d '"' | sort -u >"$WORK/called"
  # The overridden methods are Android's to call, and are not final.
  awk '/^MainActivity public final / { print $NF }' "$METHODS" | sort >"$WORK/offered"
  diff "$WORK/called" "$WORK/offered" >&2 || fail "android.rs calls (<) other methods than MainActivity offers it (>)."
  say "The $(grep -c . "$WORK/called") methods that the Rust calls have the signatures that it gives"
}

# Sets LIBRARY. Empty libraries stand in for the system's, so asking for any other one fails.
link_android_library() {
  local name empty="$CARGO_TARGET_DIR/empty-android-libraries"
  mkdir -p "$empty"
  for name in "${SYSTEM_LIBRARIES[@]}"; do
    [ -f "$empty/lib$name.a" ] || echo '!<arch>' >"$empty/lib$name.a"
  done
  say "Linking the Android library"
  # As with dx, it is the program, with its symbols exported.
  cargo rustc --locked --target aarch64-linux-android --no-default-features --features mobile --bin four-in-a-row -- \
    -C linker=rust-lld -C linker-flavor=ld.lld -C strip=debuginfo -L "$empty" \
    -C link-args='--export-dynamic --unresolved-symbols=ignore-all -landroid -llog -lOpenSLES -lc++abi'
  LIBRARY="$CARGO_TARGET_DIR/aarch64-linux-android/debug/four-in-a-row"
}

# symbols KINDS NM_ARGUMENT...: the names of the symbols of those kinds, as nm marks them.
symbols() {
  nm "${@:2}" | awk -v kinds="^[$1]\$" 'NF > 1 && $(NF - 1) ~ kinds { sub(/@.*/, "", $NF); print $NF }' | sort -u
}

check_library_exports() {
  local absent
  # Dioxus looks up `main`.
  awk -v prefix="Java_${KOTLIN_PACKAGE//./_}_" 'BEGIN { print "main" }
    / native / { sub(/\(.*/, "", $NF); print prefix $1 "_" $NF }' "$METHODS" | sort -u >"$WORK/loaded"
  grep -q WryActivity_create "$WORK/loaded" || fail "The Kotlin's native methods were not recognised."
  absent="$(symbols T -D "$LIBRARY" | comm -13 - "$WORK/loaded")"
  [ -z "$absent" ] || fail "The Android library does not export: $absent"
  say "It exports the $(grep -c . "$WORK/loaded") functions that the activity loads"
}

# This system's C library and unwinder stand in for Android's.
check_library_imports() {
  local name foreign system=()
  for name in libc.so.6 libm.so.6 libgcc_s.so.1; do system+=("$(cc -print-file-name="$name")"); done
  [ -f "${system[0]}" ] || { say "Without glibc, what it imports goes unchecked" && return; }
  symbols U -u "$LIBRARY" >"$WORK/imported"
  grep -qx malloc "$WORK/imported" || fail "The Android library's imports were not recognised."
  foreign="$(symbols BDTVWi -D "${system[@]}" | comm -13 - "$WORK/imported" | grep -vE "$ANDROID_SYMBOLS")" || true
  [ -z "$foreign" ] || fail "The Android library needs what the system does not have: $foreign"
  say "The $(grep -c . "$WORK/imported") symbols that it imports are all the system's"
}
