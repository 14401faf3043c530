import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const SECURE_ONLY = ["randomUUID", "subtle"];

// The page's folders, lowest first. Each may import only those before it, and never one beside it.
const LAYERS = [["core"], ["proof", "ui"], ["prompts"], ["table"], ["dispute", "devices"], ["replay", "groups"]];

/** Refuses static and dynamic imports whose address matches. */
function forbidImports(files, pattern, message) {
  const selector = `[source.value=/${pattern.replaceAll("/", "\\x2f")}/]`;
  return { files, rules: { "no-restricted-syntax": ["error", { selector, message }] } };
}

const layering = LAYERS.flatMap((folders, level) =>
  folders.map((folder) => {
    const above = [...LAYERS.slice(level).flat(), "screens"].filter((each) => each !== folder);
    return forbidImports(
      [`pwa/${folder}/**`],
      `/(${above.join("|")})/|/sdk.js$`,
      `${folder}/ may not import ${above.join(", ")} or the SDK.`,
    );
  }),
);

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
  ...layering,
  forbidImports(
    ["pwa/proof/**"],
    "^(?!#pwa/proof/|#pwa/core/fluent.js$)",
    "A saved /verify.html holds only #pwa/proof/ and #pwa/core/fluent.js, by those names.",
  ),
  forbidImports(
    ["**/drawings/**"],
    "^(?![.]/|/sdk.js$|/games/)",
    "Drawings import only /sdk.js, their own files and other games' drawings.",
  ),
  {
    files: ["infra/benchmarks/peer/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["pwa/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
