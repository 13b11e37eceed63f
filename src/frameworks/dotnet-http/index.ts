import { csharp } from "../../languages/csharp/index.ts";
import type { Framework } from "../framework.ts";

export const dotnetHttp: Framework = {
  name: "dotnet-http",
  language: csharp,
  wiring: {
    // With what stands before it, since many a name ends in `HttpClient`.
    signs: [" HttpClient", "\tHttpClient", "(HttpClient", "IHttpClientFactory", ".CreateClient("],
    cue: /\.(?:Get|Post|Put|Patch|Delete)(?:(?:From|As)JsonAsync[<(]|(?:String)?Async\(\$?")/,
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
