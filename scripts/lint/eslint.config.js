import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "starter/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/**", "learn/course/**"], languageOptions: { globals: globals.browser } },
  { files: ["examples/**"], languageOptions: { globals: globals.node } },
  { files: ["packaging/npm/*.cjs"], languageOptions: { globals: { ...globals.node, hexo: "readonly" } } },
  // The sandbox calls `steer`.
  { files: ["learn/lessons/bots/*.js"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^steer$" }] } },
  // These run in Node.js and hand functions to the page.
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
