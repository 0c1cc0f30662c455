// The web player. All rules are in the runtime: this gives it the time and the keys, and shows what it says.

import { showFrame } from "./hud.js";
import { Input } from "./input.js";
import { isPaused, setUpMenus, showDialog } from "./menus.js";
import { element } from "./page.js";
import { loadGame } from "./runtime.js";
import { Scene } from "./scene.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";

/** @import { Requests } from "./types" */

const framesBetweenSaves = 300;
const framesOfHint = 420;

/** A page in a frame may be refused storage, and storage may be full. The game then goes on without. */
const stored = {
    /** @param {string} key */
    get(key) {
        try {
            return localStorage.getItem(`roomwright ${key}`) ?? undefined;
        } catch {
            return undefined;
        }
    },
    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
        try {
            localStorage.setItem(`roomwright ${key}`, value);
        } catch {
            tell("This browser does not let the game be saved.");
        }
    },
};

let toldUntil = 0;

/** @param {string} text */
function tell(text) {
    element("hint").textContent = text;
    toldUntil = performance.now() + 8000;
}

/**
 * @param {string} status
 * @param {number} share
 */
function showLoading(status, share) {
    element("loading").hidden = false;
    element("status").textContent = status;
    element("progress", HTMLProgressElement).value = share;
}

class Session {
    #game;
    #screen;
    #speaker;
    #input = new Input();
    /** @type {"starting" | "playing" | "held"} */
    #mode = "starting";
    #savedAt = 0;
    #lastTime = 0;
    #heldStart = false;

    /** @param {Awaited<ReturnType<typeof loadGame>>} game */
    constructor(game) {
        this.#game = game;
        const scene = game.opened.isFirstPerson ? Scene.open(game.opened) : undefined;
        if (game.opened.isFirstPerson && !scene)
            tell("This browser has no WebGL 2, so the game is shown as a map.");
        this.#screen = new Screen(element("game", HTMLCanvasElement), game.images, scene);
        this.#speaker = new Speaker(game.sounds);
        const volume = element("volume", HTMLInputElement);
        volume.value = stored.get("volume") ?? "1";
        this.#speaker.setVolume(volume.valueAsNumber);
        setUpMenus({
            name: game.name,
            report: note => game.runtime.ask("report", { note }),
            restart: () => void this.start({}).then(() => this.#save()),
            setVolume: share => {
                this.#speaker.setVolume(share);
                stored.set("volume", String(share));
            },
        });
        addEventListener("pagehide", () => this.#save());
        document.addEventListener("visibilitychange", () => this.#save());
        requestAnimationFrame(time => this.#tick(time));
    }

    /** A saved game is its run, which is played again. */
    async resume() {
        const saved = stored.get(`game ${this.#game.saveKey}`);
        try {
            await this.start({ saved });
        } catch (error) {
            if (saved === undefined)
                throw error;
            showLoading("The game has changed since you last played, and your saved game no longer fits it.", 1);
            const button = element("giveUpSave");
            button.hidden = false;
            button.focus();
            await new Promise(chosen => button.addEventListener("click", chosen, { once: true }));
            button.hidden = true;
            await this.start({});
        }
    }

    /** @param {Requests["start"][0]} from */
    async start(from) {
        const { runtime } = this.#game;
        this.#mode = "starting";
        runtime.ask("start", from);
        for (let share, shownAt = performance.now(); (share = runtime.ask("catchUp", {})) < 1;) {
            if (performance.now() - shownAt > 50) {
                showLoading("Going back to where you were…", share);
                await new Promise(later => setTimeout(later));
                shownAt = performance.now();
            }
        }
        this.#mode = from.playtest === undefined ? "playing" : "held";
        element("loading").hidden = true;
        element("hud").hidden = element("bar").hidden = false;
        element("game").focus();
        this.#savedAt = this.#frame(0, []).frame;
    }

    #save() {
        if (this.#mode !== "playing")
            return;
        stored.set(`game ${this.#game.saveKey}`, this.#game.runtime.ask("report", { note: "" }));
        this.#savedAt = window.roomwright.frame?.frame ?? 0;
    }

    /**
     * @param {number} seconds
     * @param {string[]} held
     */
    #frame(seconds, held) {
        const { runtime } = this.#game;
        const frame = runtime.ask("frame", { seconds, held, size: this.#screen.fit(), scale: devicePixelRatio, hasWebGl: this.#screen.hasWebGl });
        this.#screen.draw(frame, runtime.drawing(frame.length));
        showFrame(frame);
        this.#speaker.follow(frame);
        if (frame.failure !== "")
            tell(`Something went wrong in the game. The menu can report it: ${frame.failure}`);
        element("hint").hidden = performance.now() > toldUntil && (frame.frame > framesOfHint || frame.hud.line !== "" || !element("touch").hidden);
        return window.roomwright.frame = frame;
    }

    /** @param {number} time */
    #tick(time) {
        requestAnimationFrame(next => this.#tick(next));
        const seconds = (time - this.#lastTime) / 1000;
        this.#lastTime = time;
        const held = this.#input.names();
        if (held.includes("start") && !this.#heldStart)
            showDialog(isPaused() ? undefined : "menu");
        this.#heldStart = held.includes("start");
        const isRunning = this.#mode === "playing" && !isPaused();
        this.#speaker.setPaused(!isRunning);
        if (this.#mode === "starting")
            return;
        const frame = this.#frame(isRunning ? seconds : 0, held);
        if (!isRunning)
            this.#input.release();
        else if (frame.steps > 0)
            this.#input.spend();
        if (frame.frame - this.#savedAt >= (isRunning && frame.outcome === "playing" ? framesBetweenSaves : 1))
            this.#save();
    }
}

const loaded = loadGame((name, share) => {
    document.title = element("title").textContent = name;
    showLoading("Loading…", share);
});
const session = loaded.then(game => new Session(game));

window.roomwright = {
    ready: session.then(own => own.resume()),
    runPlaytest: async text => (await loaded).runtime.ask("runPlaytest", { text }),
    async showPlaytest(playtest, frames) {
        await this.ready;
        await (await session).start({ playtest, frames });
    },
};
window.roomwright.ready.catch(error => showLoading(`The game cannot be played: ${error.message}`, 0));
