import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "tests/hexo/node_modules/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  // These run in Node.js and hand functions to the page.
  { files: ["scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
