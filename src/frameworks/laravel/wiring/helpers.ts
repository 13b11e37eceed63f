/** The functions through which paths and settings reach routes. */
import picomatch from "picomatch";
import { joinPath } from "../../../base/paths.ts";
import type { CallRule } from "../../wiring/rules.ts";
import { list, UNKNOWN, Value } from "../../wiring/value.ts";
import { applicationOf, facade, pathsIn, pathValue } from "./php.ts";

const setting: CallRule = (call, run) =>
  new Value(
    () => {
      const [name = "", ...keys] = (call.arg(0).literal ?? "").split(".");
      const file = joinPath(applicationOf(run), "config", `${name}.php`);
      const all = file && run.project.hasFile(file) ? run.runFile(file) : UNKNOWN;
      const value = keys.reduce((record, key) => record.field(key), all);
      return [value, call.arg(1)].find(({ isGiven }) => isGiven) ?? UNKNOWN;
    },
    { isCheap: () => run.ambient !== undefined },
  );

export const HELPER_RULES: Readonly<Record<string, CallRule>> = {
  config: setting,
  [`{${facade("Config")}}.{get,string}`]: setting,
  env: (call) => (call.arg(1).isGiven ? call.arg(1) : UNKNOWN),
  "{base_path,app_path}": (call, run) =>
    pathValue(`${applicationOf(run)}/${call.word === "app_path" ? "app/" : ""}${call.arg(0).text}`),
  glob(call, run) {
    const [pattern] = pathsIn(run, call.arg(0));
    if (!pattern?.endsWith(".php")) return;
    const fits = picomatch(pattern);
    return list(
      run.project
        .filesWithExtension(".php")
        .filter((file) => fits(file))
        .map(pathValue),
    );
  },
};
