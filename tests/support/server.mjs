// A plain static server on loopback: no rewrites and no special headers, unless they are asked for.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Serves `folder` under `prefix`. `pages` maps other paths to `{ body, headers }`, and `requests` lists what was asked. */
export async function serve(folder, { prefix = "/", headers = {}, encode = (body) => body } = {}) {
  const [pages, requests] = [new Map(), []];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    const file = pathname.replace(/\/$/, "/index.html");
    const page = pages.get(pathname);
    const stored = () =>
      pathname.startsWith(prefix) ? readFile(join(folder, file.slice(prefix.length))) : Promise.reject();
    const body = page?.body ?? (await stored().catch(() => undefined));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    const status = body !== undefined ? 200 : pathname === "/favicon.ico" ? 204 : 404;
    response.writeHead(status, { "content-type": type, ...headers, ...page?.headers }).end(body && encode(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, pages, requests, close };
}
