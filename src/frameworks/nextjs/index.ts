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
  finds: [
    {
      path: /(^|\/)app\/(.*\/)?(page|layout|route|template|default|loading|(global-)?(error|not-found)|forbidden|unauthorized|sitemap|robots|manifest|(apple-)?icon\d?|\w+-image)\.[jt]sx?$/,
      name: /^(\p{Lu}|generate|dynamic|revalidate|fetchCache|runtime|preferredRegion|maxDuration|metadata|viewport|experimental_|unstable_|size|alt|contentType)/u,
    },
    { path: /(^|\/)(middleware|proxy|instrumentation(-client)?|mdx-components)\.[jt]sx?$/ },
    { path: /(^|\/)pages\//, name: /^(get(Static|ServerSide|Initial)\w+|config|reportWebVitals)$/ },
  ],
};
