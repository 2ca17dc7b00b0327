#!/usr/bin/env bash
# Trunk's build hook. While Trunk compiles the app's engine, this compiles the lighter one of vida.js.
source "$(dirname "$0")/tools.sh"
[ "$TRUNK_PROFILE" = release ] || exit 0
need_packages
need_bindgen

target=wasm32-unknown-unknown
cargo build --release --locked --package vida-web --no-default-features --target $target --target-dir target/tag
wasm-bindgen --target web --no-typescript --out-name vida --out-dir target/bindings/tag \
  target/tag/$target/release/vida_web.wasm
node --input-type=module -e 'import { BINDINGS, packWasm } from "./scripts/lib/wasm.mjs"; await packWasm(BINDINGS.tag)'
