import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";
import { PATH_CUE } from "../wiring/http.ts";

export const fastapi: Framework = {
  name: "fastapi",
  language: python,
  wiring: {
    packages: ["fastapi", "starlette"],
    cue: PATH_CUE,
    gives: "routers",
    load: async () => (await import("./rules.ts")).rules,
  },
  landmarks: {
    authentication: { uses: /^fastapi\.security\.(?:OAuth2\w*Bearer|HTTP(?:Basic|Bearer)|APIKey\w+|OpenIdConnect)$/ },
  },
};
