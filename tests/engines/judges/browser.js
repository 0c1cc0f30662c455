// What the judges share: Debian's Chromium, and a server for it on the loopback address.
// A judge is run as `node JUDGE.js JOB.json`, and prints its findings as JSON.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { chromium } from "playwright-core";

export const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
export const packages = join(import.meta.dirname, "../../../node_modules");

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".json": "application/json" };

/** `folders` are served by the first part of a path, and `pages` by the whole of it. */
function serve(folders, pages) {
    const server = createServer(async (request, response) => {
        const path = normalize(decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname)).slice(1);
        const [first, ...rest] = path.split("/");
        const body = pages[path] ?? await readFile(join(folders[first] ?? "/dev/null", ...rest)).catch(() => undefined);
        response.writeHead(body === undefined ? 404 : 200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" }).end(body);
    });
    return new Promise(ready => server.listen(0, "127.0.0.1", () => ready(server)));
}

/** Prints what `use` returns, with the pages' errors and whatever they asked of anyone else. `use` is given a function that opens a page. */
export async function judge({ folders = {}, pages = {} }, use) {
    const server = await serve(folders, pages);
    const browser = await chromium.launch({ executablePath: job.chromium, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
    const errors = [];
    const open = async (path, options = {}) => {
        const url = new URL(path, `http://127.0.0.1:${server.address().port}`);
        const page = await (await browser.newContext(options)).newPage();
        page.on("pageerror", error => errors.push(error.stack ?? String(error)));
        page.on("console", message => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`));
        await page.route(each => each.origin !== url.origin, route => {
            errors.push(`it asked for ${route.request().url()}`);
            return route.abort();
        });
        await page.goto(url.href);
        return page;
    };
    try {
        console.log(JSON.stringify({ ...await use(open), errors }));
    } catch (error) {
        console.error(errors.join("\n"));
        throw error;
    } finally {
        await browser.close();
        server.close();
    }
}
