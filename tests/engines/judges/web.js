// Plays a web export as a person would. `job.task` chooses how.

import { writeFile } from "node:fs/promises";
import { job, judge } from "./browser.js";

const frameOf = page => page.evaluate(() => window.roomwright.frame);
const ready = page => page.evaluate(() => window.roomwright.ready).then(() => page);
const until = (page, condition, argument) => page.waitForFunction(condition, argument, { timeout: 20_000 });
const untilRightOf = (page, x) => until(page, least => window.roomwright.frame.position[0] > least, x);
const textsOf = (page, ...ids) => Promise.all(ids.map(id => page.locator(`#${id}`).textContent()));

async function hold(page, key, wait) {
    await page.keyboard.down(key);
    await wait();
    await page.keyboard.up(key);
}

async function pause(page) {
    await page.keyboard.press("Escape");
    await page.evaluate(() => new Promise(later => requestAnimationFrame(() => requestAnimationFrame(later))));
    return frameOf(page);
}

const tasks = {
    async playtests(open) {
        const page = await open();
        const verdicts = [];
        for (const text of job.playtests)
            verdicts.push(await page.evaluate(each => window.roomwright.runPlaytest(each).catch(error => ({ error: error.message })), text));
        return { verdicts };
    },

    async picture(open) {
        const page = await open({ viewport: { width: job.size[0], height: job.size[1] } });
        await page.evaluate(({ playtest, frames }) => window.roomwright.showPlaytest(playtest, frames), job);
        await page.evaluate(() => document.querySelectorAll("body > :not(canvas)").forEach(each => each.style.visibility = "hidden"));
        await writeFile(job.out, await page.screenshot());
        return { frame: (await frameOf(page)).frame };
    },

    /** Walks right, pauses, comes back after a reload, talks, and reports a problem. */
    async keyboard(open) {
        const page = await ready(await open());
        const start = await frameOf(page);
        await hold(page, "ArrowRight", () => untilRightOf(page, job.walkTo));
        const paused = await pause(page);
        await page.locator("#volume").fill("0.25");
        const stillPaused = await frameOf(page);
        await page.addInitScript(() => {
            // The first frame that is drawn, before any has been played.
            const watch = setInterval(() => window.roomwright?.ready.then(() => {
                window.resumed ??= window.roomwright.frame;
                clearInterval(watch);
            }));
        });
        await page.reload();
        const resumed = await (await until(page, () => window.resumed)).jsonValue();
        await hold(page, "e", () => until(page, () => window.roomwright.frame.hud.line !== ""));
        const [speech] = await textsOf(page, "speech");
        const reported = await pause(page);
        await page.click("#report");
        await page.locator("#note").pressSequentially(job.note);
        const [download] = await Promise.all([page.waitForEvent("download"), page.click("#saveReport")]);
        await download.saveAs(`${job.out}/${download.suggestedFilename()}`);
        const volume = await page.inputValue("#volume");
        await page.click("#fullScreen");
        await until(page, () => document.fullscreenElement !== null);
        return { start, paused, stillPaused, resumed, reported, speech, volume, report: download.suggestedFilename(), title: await page.title(),
            markup: await page.locator("b, img, script:not([src])").count() };
    },

    /** Goes right by touch, and then on by a gamepad, which is a mock. Counts the sounds that start. */
    async touchAndGamepad(open) {
        const page = await ready(await open({ hasTouch: true, isMobile: true, viewport: { width: 740, height: 360 }, deviceScaleFactor: 2 }));
        await page.evaluate(() => {
            const { start } = AudioBufferSourceNode.prototype;
            window.sounds = 0;
            AudioBufferSourceNode.prototype.start = function (...all) {
                ++window.sounds;
                start.apply(this, all);
            };
        });
        const pad = await page.locator("#pad").boundingBox();
        const device = await page.context().newCDPSession(page);
        const { position: [x] } = await frameOf(page);
        await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: pad.x + pad.width * 0.9, y: pad.y + pad.height / 2 }] });
        await untilRightOf(page, x + 8);
        await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        const touched = await frameOf(page);
        await page.evaluate(() => navigator.getGamepads = () => [{ buttons: [{ pressed: window.roomwright.frame.frame % 20 < 10 }], axes: [1, 0] }]);
        await untilRightOf(page, touched.position[0] + 24);
        await until(page, () => window.sounds > 0);
        return { x, touched, padded: await frameOf(page), pixels: await page.evaluate(() => document.querySelector("canvas").width) };
    },

    /** The milliseconds that a frame takes: a step, its drawing, and the canvas's pixels. */
    async frameTime(open) {
        const page = await ready(await open({ viewport: { width: job.size[0], height: job.size[1] } }));
        await page.evaluate(({ playtest }) => window.roomwright.showPlaytest(playtest, 0), job);
        return page.evaluate(async ({ playtest, frames }) => {
            const [{ loadGame }, { Screen }] = await Promise.all([import("./runtime.js"), import("./screen.js")]);
            const { runtime, images } = await loadGame(() => {});
            const canvas = document.querySelector("canvas");
            const screen = new Screen(canvas, images);
            const timed = work => {
                work();
                const start = performance.now();
                const count = work();
                return (performance.now() - start) / count;
            };
            runtime.ask("start", {});
            const frame = timed(() => {
                for (let index = 0; index < frames; ++index) {
                    const made = runtime.ask("frame", { seconds: 1 / 60, held: ["Right"], size: screen.fit(), scale: 1 });
                    screen.draw(made, runtime.drawing(made.length));
                    canvas.getContext("2d").getImageData(0, 0, 1, 1);
                }
                return frames;
            });
            return { frame, step: timed(() => runtime.ask("runPlaytest", { text: playtest }).frames) };
        }, job);
    },
};

await judge({ folders: { game: job.folder } }, open => tasks[job.task](options => open(job.url ?? "/game/index.html", options)));
