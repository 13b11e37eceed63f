import { java } from "../../languages/java/index.ts";
import type { Framework } from "../framework.ts";

export const jaxRs: Framework = {
  name: "jax-rs",
  language: java,
  wiring: {
    packages: ["javax.ws.rs", "jakarta.ws.rs"],
    cue: /\bimplements [^{;]{0,200}(?:Resource|Api|API|Endpoint)\b/,
    gives: "routes",
    load: async () => (await import("./rules.ts")).rules,
  },
  landmarks: {
    authentication: { calls: ["setSecurityContext"] },
  },
};
