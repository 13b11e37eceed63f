/** The routes of a resource controller. */
import { singular } from "../../rails/inflections.ts";
import { Attached } from "../../wiring/attached.ts";
import type { CallRule, Run } from "../../wiring/rules.ts";
import { collection, constant, list, type Value } from "../../wiring/value.ts";
import { flattened, type Group } from "./group.ts";
import { declareRoute } from "./route.ts";

type Options = Map<string, Value>;

const PENDING = "Illuminate.Routing.PendingResourceRegistration";
const ACTIONS: readonly (readonly [action: string, methods: readonly string[], ending: string])[] = [
  ["index", ["GET"], ""],
  ["create", ["GET"], "create"],
  ["store", ["POST"], ""],
  ["show", ["GET"], ""],
  ["edit", ["GET"], "edit"],
  ["update", ["PUT", "PATCH"], ""],
  ["destroy", ["DELETE"], ""],
];
const OF_COLLECTION = new Set(["index", "create", "store"]);

const registrations = new Attached<Options>();

export const RESOURCE_RULES: Readonly<Record<string, CallRule>> = {
  [`${PENDING}.*`](call) {
    const options = registrations.on(call.receiver);
    const { word, args } = call;
    const [first = constant(true), second = first] = args;
    const extend = (key: string, names: readonly string[]): void => {
      const earlier = options?.get(key)?.entries() ?? [];
      options?.set(key, collection([...earlier, ...names.map((name) => ({ name, value: second }))]));
    };
    if (word === "name" || word === "parameter") extend(`${word}s`, first.texts());
    else if (word.endsWith("For")) extend(word, first.texts());
    else
      options?.set(word === "withoutMiddleware" ? "excluded_middleware" : word, args.length > 1 ? list(args) : first);
    return call.receiver;
  },
};

/** `kind` is the method that was called, such as `apiResource` or `singleton`. */
export function addResource(
  run: Run,
  group: Group,
  kind: string,
  name: string,
  controller: Value,
  options: Options,
): Value {
  run.defer(() => {
    // `admin/photos.comments` is nested, and has a prefix.
    const [own = "", ...prefix] = name.split("/").reverse();
    const isSingleton = /singleton/i.test(kind);
    const parameterOf = (word: string): string =>
      `{${(options.get("parameters")?.field(word).text || singular(word.replaceAll("-", "_"))).replaceAll("-", "_")}}`;
    for (const [action, methods, ending] of ACTIONS.filter(([each]) => hasAction(kind, each, options))) {
      const isOfMember = !isSingleton && !OF_COLLECTION.has(action);
      const words = own.split(".").slice(isOfMember && options.get("shallow")?.isTrue ? -1 : 0);
      const segments = words.flatMap((word) => [word, parameterOf(word)]).slice(0, isOfMember ? undefined : -1);
      const [names, as] = [options.get("names"), options.get("as")?.text];
      const base = names && !names.isCollection ? names.text : words.join(".");
      const given = (all: string, each: string): Value[] =>
        [options.get(all), options.get(each)?.field(action)].flatMap(flattened);
      declareRoute(run, {
        group: {
          ...group,
          middleware: [...group.middleware, ...given("middleware", "middlewareFor")],
          excluded: [...group.excluded, ...given("excluded_middleware", "withoutMiddlewareFor")],
        },
        methods,
        paths: [[...prefix.toReversed(), ...segments, ending].join("/")],
        name: names?.field(action).text || [as, base, action].filter(Boolean).join("."),
        action: controller,
        method: action,
      });
    }
  });
  return registrations.make(run, PENDING, options);
}

function hasAction(kind: string, action: string, options: Options): boolean {
  const only = options.get("only")?.texts();
  if (options.get("except")?.texts().includes(action) || only?.includes(action) === false) return false;
  if (kind.startsWith("api") && !only && (action === "create" || action === "edit")) return false;
  if (!/singleton/i.test(kind)) return true;
  if (action === "destroy") return options.has("creatable") || options.has("destroyable");
  return action !== "index" && (!OF_COLLECTION.has(action) || options.has("creatable"));
}
