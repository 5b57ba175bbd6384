// Used from the top of the repository: see scripts/lint-web.
import { fileURLToPath } from "node:url";
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config({
  files: ["tools/**/*.ts", "tests/**/*.ts"],
  extends: [js.configs.recommended, ...typescript.configs.recommendedTypeChecked],
  languageOptions: {
    parserOptions: { project: fileURLToPath(new URL("tsconfig.json", import.meta.url)) },
  },
  rules: {
    eqeqeq: "error",
    "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", name: ["test", "describe"], package: "node:test" }] },
    ],
    "no-restricted-properties": [
      "error",
      { property: "innerHTML", message: "Users' text must stay text: build nodes instead." },
    ],
  },
});
