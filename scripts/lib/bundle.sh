#!/usr/bin/env bash
# Trunk's post-build hook. It installs the npm packages itself, so that plain `trunk serve` works.
source "$(dirname "$0")/tools.sh"
need_packages
node scripts/lib/bundle.mjs
