#!/usr/bin/env bash
# Trunk's post-build hook. It installs the npm packages itself, so that plain `trunk serve` works.
source "$(dirname "$0")/tools.sh"
need_packages

# Trunk tells a hook the profile but not the command. Only a served page has the reload script.
is_served() { grep -q '\.well-known/trunk/ws' "$TRUNK_STAGING_DIR"/*.html; }

if [ "$TRUNK_PROFILE" = release ] || is_served; then
  node scripts/lib/bundle.mjs
else
  # Plain `trunk build` has compiled what `trunk serve` would, which must not ship.
  need_trunk
  mkdir -p target
  trunk build --release --dist target/release-site
  rm "$TRUNK_STAGING_DIR"/vida*
  cp -R target/release-site/. "$TRUNK_STAGING_DIR"
fi

# A build that names no other folder is meant for dist/.
if [ "$TRUNK_DIST_DIR" -ef .site ] && ! is_served; then
  rm -rf dist/*
  cp -R "$TRUNK_STAGING_DIR/." dist
fi
