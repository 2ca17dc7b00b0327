# Sourced by the scripts. Each need_* uses what is on PATH at the right version, else installs
# it under .tools, else says what to install.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(tr -d '\r' <Cargo.lock | sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}')
TOOLS=$PWD/.tools
export PATH=$TOOLS/bin:$PWD/node_modules/.bin:$PATH
# Trunk accepts only true or false here, while the convention allows any value.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
has_version() { has "$1" && [ "$("$1" --version 2>/dev/null)" = "$1 $2" ]; }

need_rust() {
  has cargo || fail "Rust is missing: install it from https://rustup.rs"
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] && return
  say "Adding Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown ||
    fail "install Rust's wasm32-unknown-unknown target, then run this again"
}

need_packages() {
  has npm || fail "Node is missing: install version 20 or later from https://nodejs.org"
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run >&2
  cp package-lock.json node_modules/.installed-lock
}

# download NAME VERSION URL: takes the program NAME from its makers' release archive.
download() {
  local unpacked=$TOOLS/download
  rm -rf "$unpacked" && mkdir -p "$unpacked" "$TOOLS/bin"
  curl -fsL --connect-timeout 10 "$3" | tar -xz -C "$unpacked" 2>/dev/null &&
    find "$unpacked" -type f -name "$1" -exec mv {} "$TOOLS/bin/" \;
  rm -rf "$unpacked"
  hash -r
  has_version "$1" "$2"
}

# platform LIBC: this machine as release archives name it.
platform() {
  local cpu
  cpu=$(uname -m | sed s/arm64/aarch64/)
  if [ "$(uname -s)" = Darwin ]; then echo "$cpu-apple-darwin"; else echo "$cpu-unknown-linux-$1"; fi
}

need_trunk() {
  has_version trunk "$TRUNK_VERSION" && return
  say "Installing Trunk $TRUNK_VERSION into .tools"
  mkdir -p "$TOOLS/bin"
  if has micromamba && micromamba create -qy -p "$TOOLS/conda" -c conda-forge "trunk=$TRUNK_VERSION" >&2; then
    ln -sf ../conda/bin/trunk "$TOOLS/bin/trunk"
  elif ! download trunk "$TRUNK_VERSION" \
    "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(platform gnu).tar.gz"; then
    say "No prebuilt Trunk could be had; compiling it, which takes about ten minutes"
    cargo install trunk --version "$TRUNK_VERSION" --locked --force --root "$TOOLS"
  fi
  hash -r
}

need_bindgen() {
  has_version wasm-bindgen "$BINDGEN_VERSION" && return
  say "Installing wasm-bindgen $BINDGEN_VERSION into .tools"
  local releases=https://github.com/wasm-bindgen/wasm-bindgen/releases/download
  download wasm-bindgen "$BINDGEN_VERSION" \
    "$releases/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$(platform musl).tar.gz" && return
  say "No prebuilt wasm-bindgen could be had; compiling it, which takes about three minutes"
  cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen --force --root "$TOOLS"
  hash -r
}

need_build_tools() {
  need_rust
  need_packages
  need_trunk
  need_bindgen
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and Clippy"
  rustup component add rustfmt clippy
}

# Installs a Debian package where that takes no password.
apt_install() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $1"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qy "$1" >/dev/null
}

first_on_path() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 0
}

# Sets CHROMIUM to a browser's path, or leaves it empty for Playwright's own.
need_chromium() {
  # The whole browser builds a window for each test, and so takes half as long again.
  local shell=chromium-headless-shell
  [ -n "${CHROMIUM:-}" ] || has $shell || apt_install $shell || has chromium || apt_install chromium || true
  export CHROMIUM=${CHROMIUM:-$(first_on_path $shell chromium google-chrome)}
  [ -n "$CHROMIUM" ] && return
  say "Checking Playwright's Chromium"
  playwright install chromium || fail "install Chromium, or set CHROMIUM to its path"
}

# optional PROGRAM PACKAGE: a user may go without it, and is told so. CI may not.
optional() {
  has "$1" || { apt_install "$2" && has "$1"; } && return
  [ -z "${CI:-}" ] || fail "CI needs $1: install $2"
  say "NOTICE: $1 is missing, so the tests that use it are left out. Install $2 to run them."
  return 1
}

# Sets FIREFOX to a browser's path, or says that it is missing.
optional_firefox() {
  export FIREFOX=${FIREFOX:-$(first_on_path firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)}
  [ -n "$FIREFOX" ] || { optional firefox-esr firefox-esr && FIREFOX=$(command -v firefox-esr); }
}

optional_display() {
  optional xvfb-run xvfb && optional xauth xauth && optional dbus-run-session dbus-daemon && optional dbus-launch dbus-x11
}

# Runs a command with a screen and a session bus of its own.
on_display() {
  xvfb-run -a -s "-screen 0 1400x1000x24" dbus-run-session -- "$@"
}

optional_webkit() {
  optional_display && optional WebKitWebDriver webkit2gtk-driver
}

# Also sets WINDOWED_CHROMIUM, since a screen reader needs a window to read.
optional_orca() {
  optional_display && optional orca orca && optional xdotool xdotool && optional openbox openbox || return 1
  [ -e /usr/libexec/at-spi-bus-launcher ] || apt_install at-spi2-core || true
  has google-chrome || optional chromium chromium || return 1
  export WINDOWED_CHROMIUM=$(first_on_path chromium google-chrome)
}
