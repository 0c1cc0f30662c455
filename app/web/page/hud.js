// What the player is told, over the canvas.

import { element, make, whenChanged } from "./page.js";

/** @import { Control, Frame, Hud } from "./types" */

/**
 * @param {number | null} share
 * @param {string} color
 * @param {string} [kind]
 */
function gauge(share, color, kind = "") {
    const outer = make("div", "", `gauge ${kind}`);
    Object.assign(outer.appendChild(make("div", "")).style, { width: `${100 * (share ?? 0)}%`, background: color });
    return share === null ? [] : [outer];
}

/**
 * @param {string} text
 * @param {string} [color]
 * @param {string} [className]
 */
function line(text, color = "", className = "") {
    const made = make("div", text, className);
    made.style.color = color;
    return text === "" ? [] : [made];
}

const showHud = whenChanged((/** @type {Hud} */ hud) => {
    element("vitals").replaceChildren(
        ...gauge(hud.health, "#f0605d"), ...gauge(hud.experience, "#ffc857", "thin"), ...line(hud.status), ...line(hud.items),
        ...hud.own.flatMap(item => [...line(item.text, item.share === null ? item.color : ""), ...gauge(item.share, item.color)]));
    element("quests").textContent = hud.quests;
    const choices = hud.choices.map((choice, index) => `${index === hud.chosen ? "●" : "○"} ${choice}`);
    element("speech").replaceChildren(...line(hud.speaker, "", "speaker"), ...line(hud.line), ...line(choices.join("\n")));
});

const showControls = whenChanged((/** @type {Control[]} */ controls) => {
    element("controls").replaceChildren(...controls.flatMap(control => [make("dt", control.title), make("dd", control.keys)]));
    const buttons = controls.filter(control => !["left", "right", "up", "down"].includes(control.word));
    element("touchButtons").replaceChildren(...buttons.map(control => {
        const button = make("div", control.title);
        button.dataset.word = control.word;
        return button;
    }));
    element("hint").textContent = ["Arrows: move", ...buttons.map(control => `${control.keys.split(",")[0]}: ${control.title}`), "Esc: menu"].join("  ·  ");
});

const showPlace = whenChanged((/** @type {number[]} */ screen) => {
    const [left, top, width, height] = screen.map(pixels => `${pixels}px`);
    Object.assign(element("hud").style, { left, top, width, height });
});

const showEnding = whenChanged((/** @type {Frame["outcome"]} */ outcome) => {
    element("ending").hidden = outcome === "playing";
    element("endingTitle").textContent = outcome === "won" ? "You win" : "You lose";
    element("endingAdvice").textContent = outcome === "won" ? "Thank you for playing." : "Press E, or Use, to try again.";
    element("playAgain").hidden = outcome !== "won";
});

/** @param {Frame} frame */
export function showFrame(frame) {
    showHud(frame.hud);
    showControls(frame.controls);
    showPlace(frame.screen.map(pixels => pixels / devicePixelRatio));
    showEnding(frame.outcome);
}
