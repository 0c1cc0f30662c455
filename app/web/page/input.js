// The keyboard, gamepads and touch, as the names that the runtime knows: Qt's for keys, SDL's for buttons, and `#` before
// the word of a control that is touched.

import { element } from "./page.js";

/** By their places in the standard layout. */
const buttonNames = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "back", "start", "leftstick", "rightstick",
    "dpup", "dpdown", "dpleft", "dpright"];

/** @param {KeyboardEvent} event */
function nameOfKey({ key, code }) {
    /** @type {Record<string, string>} */
    const names = { " ": "Space", Enter: "Return", Control: "Ctrl", Delete: "Del", Insert: "Ins", PageUp: "PgUp", PageDown: "PgDown" };
    // On a layout without Latin letters, a key goes by its place.
    const latin = key.charCodeAt(0) < 128 && !code.startsWith("Digit") ? key : code.replace(/^(Key|Digit)/, "");
    return names[key] ?? (latin.length === 1 ? latin.toUpperCase() : latin.replace("Arrow", ""));
}

/**
 * @param {number} across
 * @param {number} down
 * @param {number} reach
 * @param {string} prefix
 */
function waysOf(across, down, reach, prefix) {
    const ways = { left: across < -reach, right: across > reach, up: down < -reach, down: down > reach };
    return Object.entries(ways).filter(([, isHeld]) => isHeld).map(([way]) => prefix + way);
}

export class Input {
    /** @type {Map<string | number, string[]>} By the code of a key, or the id of a pointer. */
    #held = new Map();
    /** @type {Set<string>} Pressed since the last step, so that a tap between two steps still counts. */
    #tapped = new Set();

    constructor() {
        addEventListener("keydown", event => {
            if (document.querySelector("dialog[open]") || event.metaKey || event.altKey || (event.ctrlKey && event.key !== "Control"))
                return;
            this.#hold(event.code, [nameOfKey(event)]);
            if (!(event.target instanceof HTMLButtonElement) && /^(Arrow|Space|Page)/.test(event.code))
                event.preventDefault();
        });
        addEventListener("keyup", event => this.#held.delete(event.code));
        addEventListener("blur", () => this.release());
        addEventListener("pointerdown", event => {
            element("touch").hidden = event.pointerType !== "touch";
        });
        element("touch").hidden = !matchMedia("(pointer: coarse)").matches;
        element("touch").addEventListener("contextmenu", event => event.preventDefault());
        element("touch").addEventListener("pointerdown", event => this.#touch(event));
        element("touch").addEventListener("pointermove", event => this.#held.has(event.pointerId) && this.#touch(event));
        addEventListener("pointerup", event => this.#held.delete(event.pointerId));
        addEventListener("pointercancel", event => this.#held.delete(event.pointerId));
    }

    names() {
        const pads = [...navigator.getGamepads?.() ?? []].flatMap(pad => pad
            ? [...buttonNames.filter((_, place) => pad.buttons[place]?.pressed), ...waysOf(pad.axes[0], pad.axes[1], 0.5, "dp")]
            : []);
        return [...[...this.#held.values()].flat(), ...this.#tapped, ...pads];
    }

    /** A step has seen them. */
    spend() {
        this.#tapped.clear();
    }

    release() {
        this.#held.clear();
        this.spend();
    }

    /**
     * @param {string | number} source
     * @param {string[]} names
     */
    #hold(source, names) {
        this.#held.set(source, names);
        names.forEach(name => this.#tapped.add(name));
    }

    /** @param {PointerEvent} event */
    #touch({ target, pointerId, clientX, clientY }) {
        if (!(target instanceof HTMLElement))
            return;
        const { x, y, width, height } = target.getBoundingClientRect();
        this.#hold(pointerId, target.dataset.word ? [`#${target.dataset.word}`] : waysOf((clientX - x) / width - 0.5, (clientY - y) / height - 0.5, 0.17, "#"));
    }
}
