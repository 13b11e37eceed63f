/** The global prefix and the version, which go before the path of every route. */
import { matchesPattern } from "../wiring/path-patterns.ts";
import type { Run, WholeRoute } from "../wiring/rules.ts";
import { ABSENT, type Value } from "../wiring/value.ts";

const NEUTRAL = "";

/** `args` are those of `setGlobalPrefix`. */
export function notePrefix(run: Run, args: Value): void {
  const [prefix = ABSENT, options = ABSENT] = args.items();
  const excluded = options
    .field("exclude")
    .items()
    .flatMap((each) => {
      const method = each.field("method").name.split(".").at(-1) || "ALL";
      return (each.isCollection ? each.field("path") : each).texts().map((path) => `${method} ${path}`);
    });
  run.note("prefix", prefix);
  run.note("excluded", excluded);
}

/** `args` are those of `enableVersioning`, if it is called. Only versions in the URI change a path. */
export function noteVersioning(run: Run, args: Value): void {
  const [options = ABSENT] = args.items();
  const isInPath = args.isGiven && !/\.(?:HEADER|MEDIA_TYPE|CUSTOM)$/.test(options.field("type").name);
  const prefix = options.field("prefix");
  run.note("versionPrefix", !isInPath ? [] : !prefix.isGiven ? "v" : prefix.isTrue === false ? "" : prefix);
  run.note("defaultVersions", versionsOf(options.field("defaultVersion")));
}

export function versionsOf(version: Value): string[] {
  return version.items().flatMap((each) => (each.name.endsWith(".VERSION_NEUTRAL") ? NEUTRAL : each.texts()));
}

export function adjust(route: WholeRoute, notes: ReadonlyMap<string, readonly string[]>): WholeRoute[] {
  const noted = (name: string): readonly string[] => notes.get(name) ?? [];
  const isExcluded = noted("excluded").some((each) => {
    const [method, pattern = ""] = each.split(" ");
    return (method === "ALL" || method === route.method) && matchesPattern(pattern, route.path);
  });
  const versions = noted("versionPrefix").flatMap((prefix) =>
    (route.tags.versions?.split(",") ?? noted("defaultVersions")).map((each) =>
      each === NEUTRAL ? "" : prefix + each,
    ),
  );
  return orEmpty(isExcluded ? [] : noted("prefix")).flatMap((prefix) =>
    orEmpty(versions).map((version) => ({ ...route, path: `${prefix}/${version}/${route.path}` })),
  );
}

function orEmpty(texts: readonly string[]): readonly string[] {
  return texts.length > 0 ? texts : [""];
}
