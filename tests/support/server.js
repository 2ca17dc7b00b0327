import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
};

/** Serves dist/, and whatever is added, on a free local port: an origin of its own. */
export async function serve() {
  const added = new Map();
  const server = createServer((request, response) => {
    if (site.isDown) return request.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const file = `dist${pathname === "/" ? "/index.html" : pathname}`;
    const found = added.get(pathname) ?? (existsSync(file) && { body: readFileSync(file) });
    const type = `${TYPES[extname(file)] ?? "text/plain"}; charset=utf-8`;
    const missing = pathname === "/favicon.ico" ? 204 : 404;
    response.writeHead(found ? 200 : missing, { "content-type": type, ...found.headers });
    response.end(found.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    /** While this is set, no request gets an answer. */
    isDown: false,
    add(path, body, headers) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
