/** A `native` method triggers the function that has its mangled name, or that is registered for it. */
import { baseName } from "../../base/paths.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import { callGiving, headOf } from "../wiring/written.ts";
import { keyOfDescriptor, keyOfSymbol, keysOfMethod } from "./keys.ts";

export const jvmRules: Rules = {
  onFile(run) {
    for (const method of run.declarationsIn(run.path)) {
      if (method.position.bodyKind !== "none" || !method.parameters || method.hidden) continue;
      const head = headOf(method, run);
      if (!/\b(?:native|external)\s/.test(head)) continue;
      const keys = keysOfMethod(classOf(method, head, run), method.name, method.tag ?? "()");
      run.ask("triggers", keys, { from: method, site: run.siteOf(method), nearest: true });
    }
  },
};

export const nativeRules: Rules = {
  calls: {
    // C passes the environment first, and C++ does not. Android's helper takes the name of the class.
    "*.{RegisterNatives,jniRegisterNativeMethods,registerNativeMethods}"(call, run) {
      const found = callGiving(call.arg(-3));
      const owner = (found?.word === "FindClass" ? found.arg(-1) : call.arg(-3)).literal;
      for (const row of owner ? call.arg(-2).items() : []) {
        const [name, descriptor, code] = row.items();
        if (name?.literal && descriptor?.literal && code)
          run.provide(keyOfDescriptor(`${owner}/${name.literal}`, descriptor.literal), code);
      }
    },
  },
  onFile(run) {
    for (const each of run.declarationsIn(run.path))
      if (each.kind === "function" && !each.prototype && each.name.startsWith("Java_"))
        run.provide(keyOfSymbol(each.name), each);
  },
};

/** As the JVM names it: `com/acme/Outer$Inner`. */
function classOf(method: Declaration, head: string, run: Run): string {
  const owners: string[] = [];
  for (let owner = method.parent; owner?.parent; owner = owner.parent) owners.unshift(owner.name);
  if (owners.at(-1) === "Companion" && head.includes("@JvmStatic")) owners.pop();
  // Kotlin puts the functions of a file in a class of their own.
  const named = /@file:JvmName\("(\w+)"\)/.exec(run.project.text(run.path) ?? "")?.[1];
  const fileClass =
    named ?? baseName(run.path).replace(/^(.)(.*)\.kt$/, (_, first, rest) => `${first.toUpperCase()}${rest}Kt`);
  return [...(run.project.packageNameOf(run.path)?.split(".") ?? []), owners.join("$") || fileClass].join("/");
}
