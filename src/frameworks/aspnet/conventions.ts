/** Conventional routes, which are set at start-up for all actions that have no route of their own. */
import type { CallRule, WholeRoute } from "../wiring/rules.ts";
import type { Value } from "../wiring/value.ts";

type RouteValues = Readonly<Record<string, string | undefined>>;

interface Convention {
  readonly pattern: string;
  readonly defaults: RouteValues;
}

const NOTE = "conventions";
const KEYS = ["area", "controller", "action"];
const PARAMETER = /\{(\*{0,2})(\w+)(?::[^{}=]*?)?(?:=([^{}]*)|(\?))?\}/g;

export const mapRoute: CallRule = (call, run) => {
  const hasArea = call.word.includes("Area");
  const [pattern, given] = [call.arg(hasArea ? 2 : 1, "pattern", "template"), call.arg(hasArea ? 3 : 2, "defaults")];
  const defaults = { ...valuesIn(given), ...(hasArea && { area: call.arg(1, "areaName").text }) };
  run.note(NOTE, JSON.stringify({ pattern: pattern.text, defaults }));
};

export const mapDefaultRoute: CallRule = (_, run) =>
  run.note(NOTE, JSON.stringify({ pattern: "{controller=Home}/{action=Index}/{id?}", defaults: {} }));

/** Says that this application has only the conventions that it maps itself. */
export const mapControllers: CallRule = (_, run) => run.note(NOTE, []);

/** A conventional action has its route values as tags. */
export function adjust(route: WholeRoute, notes: ReadonlyMap<string, readonly string[]>): WholeRoute[] {
  const { controller, action } = route.tags;
  if (action === undefined) return [route];
  const conventions = notes.get(NOTE)?.map((note): Convention => JSON.parse(note));
  const paths = conventions?.flatMap((each) => pathBy(each, route.tags) ?? []) ?? [`{?}/${controller}/${action}`];
  return paths.map((path) => ({ ...route, path }));
}

/** Nothing if the convention does not lead to this action. */
function pathBy({ pattern, defaults }: Convention, values: RouteValues): string | undefined {
  const isSame = (key: string, value = ""): boolean => value.toLowerCase() === (values[key] ?? "").toLowerCase();
  const named = [...pattern.matchAll(PARAMETER)].map(([, , name = ""]) => name.toLowerCase());
  if (!KEYS.every((key) => (named.includes(key) ? values[key] : isSame(key, defaults[key])))) return undefined;
  const segments = pattern.split("/").map((segment) => {
    let isOptional = false;
    const text = segment.replace(PARAMETER, (_, stars: string, name: string, inline?: string, mark?: string) => {
      const key = name.toLowerCase();
      const fallback = inline ?? defaults[key];
      isOptional = KEYS.includes(key) ? isSame(key, fallback) : fallback !== undefined || mark !== undefined;
      return values[key] ?? `{${stars.slice(0, 1)}${name}}`;
    });
    return { text, isOptional };
  });
  const lastRequired = segments.findLastIndex(({ isOptional }) => !isOptional);
  return segments.map(({ text }, at) => (at > lastRequired ? `(${text}` : text)).join("/");
}

function valuesIn(record: Value): RouteValues {
  return Object.fromEntries(record.entries().map(({ name = "", value }) => [name.toLowerCase(), value.text]));
}
