// Finding and making parts of the page. A game's words only ever go in as text.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof (kind ?? HTMLElement)))
        throw new Error(`the page has no '${id}'`);
    return /** @type {Kind} */ (found);
}

/**
 * @param {string} tag
 * @param {string} textContent
 * @param {string} [className]
 */
export function make(tag, textContent, className = "") {
    return Object.assign(document.createElement(tag), { textContent, className });
}

/**
 * Makes a function that does nothing while it is given what it was last.
 * @template Value
 * @param {(value: Value) => void} show
 * @returns {(value: Value) => void}
 */
export function whenChanged(show) {
    let last = "";
    return value => {
        const now = JSON.stringify(value);
        if (now !== last)
            show(value);
        last = now;
    };
}
