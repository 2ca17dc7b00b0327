// The build's packing of the wasm, against the page's unpacking.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { arranged } from "../../scripts/lib/arrange.mjs";
import { BINDINGS } from "../../scripts/lib/wasm.mjs";
import { importSource } from "../support/source.js";

const { unpack } = await importSource("engine/unpack.ts");

test("each engine is unpacked to the very bytes that were packed", async () => {
  for (const folder of [BINDINGS.app, BINDINGS.tag]) {
    const wasm = readFileSync(`${folder}/vida_bg.wasm`);
    const packed = gzipSync(arranged(wasm), { level: 1 }).toString("base64");
    assert.ok(wasm.equals(await unpack(packed)), folder);
  }
});
