// Run from the repository's root, so that it covers the page as well as its tests.

import js from "@eslint/js";
import globals from "globals";

/** The page's folders. Each may import from those before it, and from no other. */
const LAYERS = ["lib", "api", "text", "ui", "views"];

const layering = LAYERS.slice(0, -1).map((layer, index) => ({
  files: [`web/${layer}/**`],
  rules: { "no-restricted-imports": ["error", { patterns: LAYERS.slice(index + 1).map((above) => `../${above}/*`) }] },
}));

export default [
  { ignores: ["tests/web/generated"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "object-shorthand": "error", "prefer-const": "error" } },
  { files: ["web/**"], languageOptions: { globals: globals.browser }, rules: { "no-console": "error" } },
  ...layering,
  {
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, which must be a pattern.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
