/** Tells which model a value is about. */
import type { RepoPath } from "../../base/paths.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { Value } from "../wiring/value.ts";

/** The class that a chain such as `Order.objects.filter()` starts from. */
export function modelBehind(value: Value): Declaration | undefined {
  const seen = new Set<Value>();
  let each: Value | undefined = value;
  while (each && !seen.has(each)) {
    seen.add(each);
    const { call, receiver }: Value["source"] = each.source;
    const shape = call ? undefined : each.peek();
    if (shape?.kind === "class") return shape.declaration;
    each = call ? call.callee : (receiver ?? each.step());
  }
  return undefined;
}

/** By default an application's label is the name of the folder that holds its `models`. */
export function labelOfApp(path: RepoPath): string {
  const folders = path.replace(/\.py$/, "").split("/");
  return folders[(folders.includes("models") ? folders.lastIndexOf("models") : folders.length - 1) - 1] ?? "";
}
