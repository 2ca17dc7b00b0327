// The size of each function in a wasm module that still has its names.

/** @returns {{ name: string, bytes: number }[]} */
export function functionSizes(/** @type {Buffer} */ wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = wasm[at++];
      value += (byte & 127) * 2 ** shift;
      if (byte < 128) return value;
    }
  };
  const text = () => {
    const length = number();
    at += length;
    return wasm.toString("utf8", at - length, at);
  };
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imported.filter(({ kind }) => kind === "function").length;
  const functions = [];
  const data = { name: "data", bytes: 0 };

  while (at < wasm.length) {
    const [section, length] = [number(), number()];
    const end = at + length;
    if (section === 11) data.bytes = length;
    for (let left = section === 10 ? number() : 0; left > 0; left--) {
      const bytes = number();
      functions.push({ name: "", bytes });
      at += bytes;
    }
    for (const names = section === 0 && text() === "name"; names && at < end; ) {
      const [part, partLength] = [number(), number()];
      const partEnd = at + partLength;
      for (let left = part === 1 ? number() : 0; left > 0; left--) {
        const [index, name] = [number(), text()];
        if (index >= first) functions[index - first].name = name;
      }
      at = partEnd;
    }
    at = end;
  }
  return [...functions, data];
}
