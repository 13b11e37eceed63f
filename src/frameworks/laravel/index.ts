import { php } from "../../languages/php/index.ts";
import type { PhpHooks } from "../../languages/php/walk.ts";
import type { Framework } from "../framework.ts";

export const laravel: Framework<PhpHooks> = {
  name: "laravel",
  language: php,
  hasStubs: true,
  loadHooks: async () => (await import("./hooks.ts")).hooks,
};
