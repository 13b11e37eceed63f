/** Python's side: a call of what comes from a native module, or from the `.pyi` file that describes one. */
import type { Rules } from "../wiring/rules.ts";
import { type Binder, extensionsOf, keysOf } from "./modules.ts";

export function rulesFor(binder: Binder): Rules {
  return {
    ownNames: {
      has: (word, project) => project.cached(extensionsOf, binder).names.has(word),
      rule(call, run) {
        const origin = call.callee.source.origin?.();
        const file = origin?.declaration && !origin.isMissing ? run.siteOf(origin.declaration).path : undefined;
        if (!origin || (file && !file.endsWith(".pyi"))) return;
        const words = `${file?.replace(/(?:\/__init__)?\.pyi$/, "") ?? ""}.${origin.name}`.split(/[./]/);
        const modules = run.project.cached(extensionsOf, binder).modules.map(({ name }) => name);
        const at = words.slice(0, -1).findLastIndex((word) => modules.includes(word));
        const keys = keysOf(binder, words.slice(at, at + 1), words.slice(at + 1).join("."));
        if (at >= 0) run.ask("triggers", keys, { from: run.place, nearest: true });
      },
    },
  };
}
