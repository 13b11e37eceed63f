import { razor as language } from "../../languages/razor/index.ts";
import type { Framework } from "../framework.ts";

export const razor: Framework = {
  name: "razor",
  language,
  wiring: {
    isUsed: (project) => language.extensions.some((extension) => project.filesWithExtension(extension).length > 0),
    paths: /\.(?:razor|cshtml)$/,
    load: async () => (await import("./rules.ts")).rules,
  },
};
