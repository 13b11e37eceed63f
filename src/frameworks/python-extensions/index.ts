import { c } from "../../languages/c/index.ts";
import { python } from "../../languages/python/index.ts";
import { rust } from "../../languages/rust/index.ts";
import type { Framework } from "../framework.ts";
import { fold } from "../wiring/own-names.ts";
import { type Binder, extensionsOf } from "./modules.ts";

/** The native side turns each on. */
export const pythonExtensions: readonly Framework[] = [
  {
    name: "pyo3",
    language: rust,
    wiring: {
      signs: ["#[pymodule", "#[pyo3::pymodule"],
      cue: /\bpy(?:function|methods)\b/,
      load: async () => (await import("./pyo3.ts")).rules,
    },
  },
  {
    name: "pybind11",
    language: c,
    wiring: {
      signs: ["PYBIND11_MODULE", "PYBIND11_PLUGIN", "NB_MODULE("],
      cue: /\.def(?:_static)?\(/,
      load: async () => (await import("./pybind11.ts")).rules,
    },
  },
  calledFromPython("pyo3"),
  calledFromPython("pybind11"),
];

function calledFromPython(name: Binder): Framework {
  return {
    name,
    language: python,
    wiring: {
      cueOf: (project) => ({
        names: new Set([...project.cached(extensionsOf, name).names].map(fold)),
        pattern: /\b(\w+)\(/g,
      }),
      load: async () => (await import("./calls.ts")).rulesFor(name),
    },
  };
}
