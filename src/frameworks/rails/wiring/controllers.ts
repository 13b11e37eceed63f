/** Finds the controller that a route names, and the callbacks that run before each of its actions. */

import { baseName, nearest } from "../../../base/paths.ts";
import { filesNamedInReach } from "../../../builds/siblings/reach.ts";
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { Call } from "../../wiring/call.ts";
import type { Run, Target } from "../../wiring/rules.ts";
import { camelCase } from "../inflections.ts";
import { blockOf, isSymbol, lineageOf, methodOf, type Options, optionsOf } from "./ruby.ts";

export interface Controller {
  readonly type: Declaration;
  /** In the order in which Rails meets them. */
  readonly callbacks: readonly Callback[];
}

interface Callback {
  readonly change: "append" | "prepend" | "skip";
  /** Empty for a block. */
  readonly name: string;
  readonly target: Target;
  readonly only?: readonly string[];
  readonly except: readonly string[];
}

interface Macro {
  readonly call: Call;
  readonly options: Options;
}

const CALLBACK = /^(?:(append|prepend|skip)_)?(?:before|around)_(?:action|filter)$/;
/** These add a callback of the framework's own. */
const BUILT_IN = /^(?:http_basic_authenticate_with|rate_limit|allow_browser)$/;

/** `path` is as routes write it: `admin/users`. */
export function controllerAt(run: Run, path: string): Controller | undefined {
  const ending = `/controllers/${path}_controller.rb`;
  const files = filesNamedInReach(run.project, run.path, baseName(ending)).filter((file) => file.endsWith(ending));
  const [file] = nearest(run.path, files, (each) => each);
  // Acronyms are spelt as the application likes, so case is ignored.
  const word = `${baseName(path).replaceAll("_", "")}controller`;
  const type = file
    ? run.declarationsIn(file).find(({ kind, name }) => kind === "class" && name.toLowerCase() === word)
    : run.global(`${path.split("/").map(camelCase).join(".")}Controller`).declaration;
  if (!type) return undefined;
  const included = new Set<Declaration>();
  const macros = lineageOf(run, type)
    .reverse()
    .flatMap((each) => macrosAmong(run, run.callsInBodyOf(each), included));
  return { type, callbacks: macros.flatMap((macro) => callbacksOf(run, type, macro)) };
}

export function guardsOf({ callbacks }: Controller, action: string): Target[] {
  let chain: Callback[] = [];
  for (const callback of callbacks) {
    const { change, name, only, except } = callback;
    const applies = (only?.includes(action) ?? true) && !except.includes(action);
    // A method that is named again loses its earlier place and limits.
    const others = chain.filter((each) => name === "" || each.name !== name);
    const added = applies ? [callback] : [];
    if (change === "skip") chain = applies ? others : chain;
    else chain = change === "prepend" ? [...added, ...others] : [...others, ...added];
  }
  return chain.map(({ target }) => target);
}

/** With those of each concern where it is included, and those of a class method where it is called. */
function macrosAmong(run: Run, calls: readonly Call[], seen: Set<Declaration>, around: Options = new Map()): Macro[] {
  return calls.flatMap((call): Macro[] => {
    if (call.hasReceiver) return [];
    const block = blockOf(call);
    if (block && (call.word === "included" || call.word === "with_options"))
      return macrosAmong(run, run.callsInBodyOf(block), seen, new Map([...around, ...optionsOf(call)]));
    if (call.word === "include" || call.word === "prepend")
      return call.args.flatMap(({ declaration }) => {
        if (!declaration || seen.has(declaration)) return [];
        seen.add(declaration);
        return macrosAmong(run, run.callsInBodyOf(declaration), seen);
      });
    const options = new Map([...around, ...optionsOf(call)]);
    if (CALLBACK.test(call.word) || call.callee.shape.kind !== "function") return [{ call, options }];
    // Such a method hands its options on, as in `skip_before_action :sign_in, **options`.
    return run
      .callsInBodyOf(call.callee)
      .map((inner) => ({ call: inner, options: new Map([...optionsOf(inner), ...options]) }));
  });
}

function callbacksOf(run: Run, type: Declaration, { call, options }: Macro): Callback[] {
  const [match, change = "append"] = CALLBACK.exec(call.word) ?? [];
  if (!match && !BUILT_IN.test(call.word)) return [];
  // One that is skipped only at times may still run.
  if (change === "skip" && (options.has("if") || options.has("unless"))) return [];
  if (
    options.get("if")?.literal === "devise_controller?" &&
    !run.supertypesOf(type).some(({ name }) => name.startsWith("Devise"))
  )
    return [];
  const limits = {
    change: change as Callback["change"],
    only: options.get("only")?.texts(),
    except: options.get("except")?.texts() ?? [],
  };
  if (!match) return [{ ...limits, name: "", target: call.word }];
  const given = [
    ...call.args.filter((each) => isSymbol(each) || each.declaration || each.shape.kind === "function" || each.name),
    ...(blockOf(call)?.items() ?? []),
  ];
  return given.map((each) =>
    isSymbol(each)
      ? { ...limits, name: each.text, target: methodOf(run, type, each.text) ?? each.text }
      : { ...limits, name: "", target: each },
  );
}
