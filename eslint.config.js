import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" } },
    // A game's words go into the page only as text.
    { rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }] } },
    { languageOptions: { globals: globals.browser } },
    { files: ["tests/**"], languageOptions: { globals: { ...globals.node, Engine: "readonly", Phaser: "readonly" } } },
];
