import { rust } from "../../languages/rust/index.ts";
import type { RustHooks } from "../../languages/rust/walk.ts";
import type { Framework } from "../framework.ts";

export const serde: Framework<RustHooks> = {
  name: "serde",
  language: rust,
  loadHooks: async () => (await import("./attributes.ts")).hooks,
};
