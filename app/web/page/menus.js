// The pause menu, and what it leads to.

import { element } from "./page.js";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {(note: string) => string} report
 * @property {() => void} restart
 * @property {(share: number) => void} setVolume
 */

/** @param {string} id */
const dialog = id => element(id, HTMLDialogElement);

export const isPaused = () => document.querySelector("dialog[open]") !== null;

/**
 * Closes whichever is open, and opens another if one is named.
 * @param {string} [id]
 */
export function showDialog(id) {
    document.querySelectorAll("dialog").forEach(each => each.close());
    if (id)
        dialog(id).showModal();
    else
        element("game").focus();
}

/**
 * @param {string} name
 * @param {string} text
 */
function saveFile(name, text) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([text], { type: "application/json" })) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Game} game */
export function setUpMenus(game) {
    const note = element("note", HTMLTextAreaElement);
    const restart = () => {
        showDialog();
        game.restart();
    };
    /** @type {Record<string, () => void>} */
    const buttons = {
        pause: () => showDialog("menu"),
        resume: () => showDialog(),
        fullScreen() {
            showDialog();
            void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
        },
        report: () => showDialog("reporting"),
        saveReport() {
            // Browsers tell files of one name apart by a number before the last dot, which would spoil the ending.
            const time = new Date().toISOString().slice(0, 19).replace(/\D/g, "");
            saveFile(`${game.name}-${time}.report.json`, game.report(note.value));
            note.value = "";
            showDialog("menu");
        },
        cancelReport: () => showDialog("menu"),
        restart: () => showDialog("restarting"),
        cancelRestart: () => showDialog("menu"),
        confirmRestart: restart,
        playAgain: restart,
    };
    for (const [id, action] of Object.entries(buttons))
        element(id).addEventListener("click", action);
    element("fullScreen").hidden = !document.fullscreenEnabled;
    const volume = element("volume", HTMLInputElement);
    volume.addEventListener("input", () => game.setVolume(volume.valueAsNumber));
    addEventListener("keydown", event => {
        if (event.key !== "Escape")
            return;
        event.preventDefault();
        showDialog(isPaused() ? undefined : "menu");
    });
    document.addEventListener("visibilitychange", () => isPaused() || showDialog("menu"));
}
