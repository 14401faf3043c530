import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const SECURE_ONLY = ["randomUUID", "subtle"];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 400],
      "no-alert": "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Text stays text: build it with h()." })),
        ...SECURE_ONLY.map((property) => ({ property, message: "Missing over plain http." })),
      ],
    },
  },
  {
    files: ["infra/benchmarks/peer/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["pwa/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
