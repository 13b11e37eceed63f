/** What `def` offers to Python, on a module or on a `class_`. nanobind is written alike. */
import type { Call } from "../wiring/call.ts";
import type { Rules, Run } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";
import { callGiving } from "../wiring/written.ts";
import { keysOf, modulesNear } from "./modules.ts";

export const rules: Rules = {
  calls: {
    "*.{def,def_static}"(call, run) {
      if (!call.hasReceiver) return;
      const maker = makerOf(call.receiver);
      const owner = maker?.word === "class_" ? (maker.arg(1).literal ?? "{?}") : undefined;
      const module = maker && owner ? makerOf(maker.arg(0)) : maker;
      const modules =
        module?.word === "def_submodule" ? [module.arg(0).text] : modulesNear(run.project, "pybind11", run.path);
      // Which of its constructors runs depends on the arguments, so a call of a class leads to the class.
      const type = callGiving(call.arg(0))?.word === "init" ? maker?.typeArguments?.items()[0]?.declaration : undefined;
      if (owner && type) run.provide(keysOf("pybind11", modules, owner), type);
      const name = call.arg(0).literal;
      for (const target of name ? codeOf(call.arg(1), run) : [])
        run.provide(keysOf("pybind11", modules, owner ? `${owner}.${name}` : `${name}`), target);
    },
  },
};

/** The call at the start of a chain of `def`s. */
function makerOf(value: Value): Call | undefined {
  let call = callGiving(value);
  while (call?.word.startsWith("def") && call.word !== "def_submodule") call = callGiving(call.receiver);
  return call;
}

/** A lambda is no node, so it stands for what it calls. A cast picks an overload by types that are not known here. */
function codeOf(value: Value, run: Run): Value[] {
  if (value.source.call) return [];
  const isLambda = value.shape.kind === "function" && !value.declaration;
  const all = isLambda ? run.callsInBodyOf(value).map(({ callee }) => callee) : [value];
  return all.filter(({ shape }) => shape.kind === "function");
}
