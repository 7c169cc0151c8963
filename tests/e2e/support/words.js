// The catalogues, as far as a test needs them to find a button in any language.

import { readFileSync, readdirSync } from "node:fs";

export const LANGUAGES = readdirSync("assets/locales").map((file) => file.replace(".ftl", ""));

export function messages(language) {
  return [...readFileSync(`assets/locales/${language}.ftl`, "utf8").matchAll(/^([\w-]+) = (.+)$/gm)];
}

/** Matches whatever `language` says for an English label. */
export function translated(label, language) {
  const ids = messages("en").filter(([, , text]) => text === label).map(([, id]) => id);
  const texts = messages(language ?? "en").filter(([, id]) => ids.includes(id)).map(([, , text]) => text);
  return new RegExp(`^(${[label, ...texts].map((text) => text.replace(/[.*+?()[\]]/g, "\\$&")).join("|")})$`);
}
