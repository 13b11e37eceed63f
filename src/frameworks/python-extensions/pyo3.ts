/** What PyO3's attributes offer to Python. They are often wrapped in `cfg_attr`, so they are read as they are written. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { headOf } from "../wiring/written.ts";
import { keysOf, modulesNear } from "./modules.ts";

export const rules: Rules = {
  onFile(run) {
    const modules = modulesNear(run.project, "pyo3", run.path);
    for (const each of run.declarationsIn(run.path)) {
      const { kind, parent } = each;
      if (kind !== "function" && kind !== "method" && kind !== "constructor") continue;
      const head = headOf(each, run);
      if (/\bpyfunction\b/.test(head)) run.provide(keysOf("pyo3", modules, pythonName(each, head)), each);
      else if (parent?.kind === "extension" && /\bpymethods\b/.test(headOf(parent, run)))
        provideMethod(each, head, parent, run);
    }
  },
};

function provideMethod(method: Declaration, head: string, block: Declaration, run: Run): void {
  const type = run.typeOf(block).declaration;
  if (!type || /#\[(?:getter|setter|classattr)\b/.test(head)) return;
  const typeHead = headOf(type, run);
  const written = /\bmodule\s*=\s*"(?:[\w.]+\.)?(\w+)"/.exec(typeHead)?.slice(1) ?? [];
  const modules = [...written, ...modulesNear(run.project, "pyo3", run.siteOf(type).path)];
  const owner = pythonName(type, typeHead);
  run.provide(
    keysOf("pyo3", modules, head.includes("#[new]") ? owner : `${owner}.${pythonName(method, head)}`),
    method,
  );
}

function pythonName({ name }: Declaration, head: string): string {
  // A signature may give a default to a parameter that is called `name`.
  return /\bname\s*=\s*"(\w+)"/.exec(head.replace(/signature\s*=.*/g, ""))?.[1] ?? name.replace(/^r#/, "");
}
