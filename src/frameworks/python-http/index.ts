import { python } from "../../languages/python/index.ts";
import type { Framework } from "../framework.ts";

/** `requests`, `httpx` and `aiohttp`. */
export const pythonHttp: Framework = {
  name: "python-http",
  language: python,
  wiring: {
    packages: ["requests", "httpx", "aiohttp"],
    gives: "requests",
    load: async () => (await import("./rules.ts")).rules,
  },
};
