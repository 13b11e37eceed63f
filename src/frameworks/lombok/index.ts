import { java } from "../../languages/java/index.ts";
import type { JavaHooks } from "../../languages/java/walk.ts";
import type { Framework } from "../framework.ts";

export const lombok: Framework<JavaHooks> = {
  name: "lombok",
  language: java,
  loadHooks: async () => (await import("./members.ts")).hooks,
};
