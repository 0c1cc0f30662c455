// Loads the game's files, and asks the runtime things.

import createEngine from "./engine.js";

/** @import { Bundle, Requests } from "./types" */

/**
 * @param {string} url
 * @param {(bytes: number) => void} arrived
 */
async function download(url, arrived) {
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok || !response.body)
        throw new Error(`${url} cannot be loaded (${response.status})`);
    const counted = new TransformStream({
        transform(chunk, next) {
            arrived(chunk.length);
            next.enqueue(chunk);
        },
    });
    return new Response(response.body.pipeThrough(counted)).blob();
}

export class Runtime {
    #engine;

    /** @param {import("./engine.js").Engine} engine */
    constructor(engine) {
        this.#engine = engine;
    }

    /**
     * @template {keyof Requests} Name
     * @param {Name} name
     * @param {Requests[Name][0]} request
     * @returns {Requests[Name][1]}
     */
    ask(name, request) {
        const engine = this.#engine;
        const [namePointer, requestPointer] = [engine.stringToNewUTF8(name), engine.stringToNewUTF8(JSON.stringify(request))];
        const answer = JSON.parse(engine.UTF8ToString(engine._roomwrightAsk(namePointer, requestPointer)));
        engine._free(namePointer);
        engine._free(requestPointer);
        if (answer.error !== undefined)
            throw new Error(answer.error);
        return answer.value;
    }

    /**
     * The numbers of the last frame. They are good until the next request.
     * @param {number} length
     */
    drawing(length) {
        return new Float64Array(this.#engine.HEAPF64.buffer, this.#engine._roomwrightDrawing(), length);
    }
}

/** @param {(name: string, share: number) => void} progress */
export async function loadGame(progress) {
    /** @type {Bundle} */
    const bundle = JSON.parse(await (await download("bundle.json", () => {})).text());
    const files = Object.entries(bundle.files);
    const total = files.reduce((sum, [, file]) => sum + file.bytes, bundle.engineBytes);
    let done = 0;
    /** @param {number} bytes */
    const arrived = bytes => progress(bundle.name, (done += bytes) / total);

    /** @type {Map<string, ImageBitmap>} */
    const images = new Map();
    /** @type {Map<string, Blob>} */
    const sounds = new Map();
    const [engine] = await Promise.all([
        download("engine.wasm", arrived).then(async blob => createEngine({ wasmBinary: await blob.arrayBuffer() })),
        ...files.map(async ([name, file]) => {
            const blob = await download(file.url.split("/").map(encodeURIComponent).join("/"), arrived);
            if (file.size)
                images.set(name, await createImageBitmap(blob, { colorSpaceConversion: "none" }));
            else
                sounds.set(name, blob);
        }),
    ]);
    const runtime = new Runtime(engine);
    const opened = runtime.ask("open", bundle);
    return { name: bundle.name, saveKey: bundle.saveKey, runtime, opened, images, sounds };
}
