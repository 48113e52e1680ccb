import js from "@eslint/js";
import globals from "globals";

// An agent's text must reach the page as text, so nothing may parse markup.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property }));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error", "no-restricted-properties": ["error", ...markup] },
  },
];
