import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";
import { CONFIGS } from "./configs.ts";

export const nextjs: Framework = {
  name: "nextjs",
  language: typescript,
  wiring: {
    packages: ["next/server"],
    signs: ["NextApiRequest"],
    isUsed: (project) => CONFIGS.some((name) => project.filesNamed(name).length > 0),
    paths: /(?:^|\/)(?:app\/(?:.*\/)?(?:route|page)(?:\.\w+)?|pages\/.+)\.[jt]sx?$/,
    gives: "routes",
    load: async () => (await import("./rules.ts")).rules,
  },
};
