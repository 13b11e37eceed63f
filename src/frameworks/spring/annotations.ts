/** Reads Spring's annotations, which an application may compose into its own. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { Call } from "../wiring/call.ts";
import { firstFound, ownAnnotationsOf } from "../wiring/classes.ts";
import type { Run } from "../wiring/rules.ts";
import { collection, type Entry, list, type Site } from "../wiring/value.ts";
import { verbsOf } from "../wiring/verbs.ts";
import { withSettings } from "./settings.ts";

export interface Mapping {
  /** None if any is allowed. */
  readonly methods: readonly string[];
  readonly paths: readonly string[];
  readonly site: Site;
}

export const BIND = "org.springframework.web.bind.annotation";
export const SERVICE = "org.springframework.web.service.annotation";
const ALIAS = "org.springframework.core.annotation.AliasFor";

export const MAPPING_NAMES = [
  `${BIND}.{Request,Get,Post,Put,Patch,Delete}Mapping`,
  `${SERVICE}.{Http,Get,Post,Put,Patch,Delete}Exchange`,
  ALIAS,
];

const MAPPING =
  /^org\.springframework\.web\.(?:bind|service)\.annotation\.(?:Request|Http|(Get|Post|Put|Patch|Delete))(?:Mapping|Exchange)$/;

/** One of the repository's own is followed by those that it is composed of, with the attributes that it passes on. */
export function annotationsOn(declaration: Declaration, run: Run, seen = new Set<Declaration>()): Call[] {
  return ownAnnotationsOf(declaration, run).flatMap((call) => {
    const own = call.callee.declaration;
    if (!own || seen.has(own)) return [call];
    const composed = annotationsOn(own, run, seen.add(own)).map((meta) => {
      const passed = MAPPING.test(meta.name) || meta.callee.declaration ? passedOn(call, own, run) : [];
      return new Call({ ...meta, all: collection([...meta.all.entries(), ...passed]), site: call.site });
    });
    return [call, ...composed];
  });
}

/** That of the nearest declaration that has one. */
export function mappingOf(declarations: readonly Declaration[], run: Run): Mapping | undefined {
  const [call] = firstFound(declarations, (each) => annotationsOn(each, run).filter(({ name }) => MAPPING.test(name)));
  if (!call) return undefined;
  const verb = MAPPING.exec(call.name)?.[1];
  const named = call.option("value", "path", "url");
  const paths = (named.isGiven ? named : list(call.args)).texts().map((path) => withSettings(path, run));
  const methods = verb ? [verb] : verbsOf(call.option("method"));
  return { methods, paths: paths.length > 0 ? paths : [""], site: call.site };
}

/** A method's mapping beneath that of its class. */
export function combined(outer: Mapping | undefined, { methods, paths, site }: Mapping): Mapping {
  return {
    methods: [...(outer?.methods ?? []), ...methods],
    paths: (outer?.paths ?? [""]).flatMap((start) => paths.map((path) => (start ? `${start}/${path}` : path))),
    site,
  };
}

/** An attribute goes by its own name unless it is an alias for another. */
function passedOn(call: Call, annotation: Declaration, run: Run): Entry[] {
  const members = run.membersOf(annotation);
  return call.all.entries().map(({ name = "value", value }) => {
    const alias = members
      .filter((member) => member.name === name)
      .flatMap((member) => run.annotationsOf(member))
      .find((each) => each.name === ALIAS);
    return { name: alias?.arg(0, "value", "attribute").literal ?? name, value };
  });
}
