import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

export const dotnetHttp: Framework = {
  name: "dotnet-http",
  language: csharp,
  wiring: {
    signs: ["HttpClient", ".CreateClient("],
    cue: /\.(?:Get|Post|Put|Patch|Delete)(?:FromJson|AsJson|String)?Async(?:<.{1,100}>)?\(\$?"/,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
