import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["assets/**", "src/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["assets/web/service-worker.js"],
    languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } },
  },
  // These run in Node.js and hand functions to the page.
  { ignores: ["assets/**", "src/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
