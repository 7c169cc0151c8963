# shellcheck shell=bash
# Builds an earlier release, to upgrade from or to measure against. Source it after tools.sh.

FIRST_RELEASE=9c18a92

# in_release COMMAND...: runs it in the copy of the release that need_released_site has made.
in_release() { (cd "$RELEASE" && CARGO_TARGET_DIR="$RELEASE/target" "$@"); }

# need_released_site [COMMIT]: sets RELEASE and RELEASED_SITE.
need_released_site() {
  local commit
  commit="$(git rev-parse --quiet --verify --short "${1:-$FIRST_RELEASE}^{commit}")" ||
    fail "The commit ${1:-$FIRST_RELEASE} is not in this checkout. In a shallow clone, run 'git fetch --unshallow'."
  RELEASE="$CACHE/release-$commit"
  export RELEASED_SITE="$RELEASE/dist"
  [ ! -f "$RELEASED_SITE/index.html" ] || return 0
  say "Building the release in $RELEASE"
  mkdir -p "$RELEASE"
  git archive "$commit" | tar -xm -C "$RELEASE"
  in_release scripts/build-web
}
