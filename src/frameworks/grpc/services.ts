/** The services that a repository's `.proto` files declare, and which of them a piece of generated code stands for. */
import { groupBy, preferring } from "../../base/collections.ts";
import { baseName, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { parse, statementsIn } from "../../languages/protobuf/parse.ts";
import { fold } from "../wiring/own-names.ts";
import type { Run } from "../wiring/rules.ts";
import type { Origin } from "../wiring/value.ts";

export interface Service {
  readonly name: string;
  readonly fullName: string;
  readonly package: string;
  /** The name of its file, without `.proto`. */
  readonly stem: string;
  /** Those of its file, such as `go_package`. */
  readonly options: ReadonlyMap<string, string>;
  /** The path of each method, by its folded name. */
  readonly paths: ReadonlyMap<string, string>;
}

/** What a generator of code puts in front of the names that it makes for a service. */
export type Namespacer = (service: Service) => string;

export interface Catalogue {
  /** By folded name. Copies of a file may differ, so each is there. */
  readonly services: ReadonlyMap<string, readonly Service[]>;
  readonly methods: ReadonlySet<string>;
}

export function catalogueOf({ project }: Pick<Run, "project">): Catalogue {
  return project.cached(readCatalogue, "");
}

/**
 * The copies of the one service that a generated name stands for. `pattern` fits the end of the name, and captures
 * that of the service. Code that is checked in must name the service. Other code must lie where the generator puts it.
 */
export function serviceAt(run: Run, origin: Origin | undefined, pattern: RegExp, namespaceOf: Namespacer): Service[] {
  const match = origin && pattern.exec(origin.name);
  const named = match && catalogueOf(run).services.get(fold(match.slice(1).find((group) => group) ?? ""));
  if (!origin || !match || !named) return [];
  const file = origin.declaration && run.siteOf(origin.declaration).path;
  const text = run.project.text(file ?? run.path) ?? "";
  const qualifier = origin.name.slice(0, match.index).replace(/(?:\.[cm]?js)?\.$/, "");
  const tests: ((service: Service) => boolean)[] = [];
  if (file && !origin.isMissing) {
    if (/grpc|tonic/i.test(text)) tests.push(({ fullName }) => has(text, `["'/]${patternOf(fullName)}["'/]`));
    tests.push((service) => has(file, `\\b${patternOf(namespaceOf(service))}\\.(?:pyi|d\\.ts)$`));
  } else {
    tests.push((service) => endsWith(qualifier, namespaceOf(service)) || endsWith(namespaceOf(service), qualifier));
    // A wildcard import or a macro names the namespace elsewhere in the file.
    if (file || !qualifier) tests.push((service) => has(text, `\\b${patternOf(namespaceOf(service))}\\b`));
    if (origin.isMissing || !qualifier) tests.push(() => true);
  }
  const found = tests.map((test) => named.filter(test)).find(({ length }) => length > 0) ?? [];
  const words = qualifier.split(/\W+/);
  const best = preferring(found, (service) => words.includes(service.package.split(".").at(-1) ?? ""));
  return best.every(({ fullName }) => fullName === best[0]?.fullName) ? [...best] : [];
}

export function pathOf(copies: readonly Service[], method: string): string | undefined {
  return copies.map(({ paths }) => paths.get(fold(method))).find((path) => path);
}

function endsWith(name: string, end: string): boolean {
  return has(name, `\\b${patternOf(end)}$`);
}

/** Its words with any separators between them. No words fit nothing. */
function patternOf(name: string): string {
  return name === "" ? "(?!)" : name.replace(/\W+/g, "\\W{1,2}");
}

function has(text: string, pattern: string): boolean {
  return new RegExp(pattern).test(text);
}

function readCatalogue(project: Project): Catalogue {
  const all = project.filesWithExtension(".proto").flatMap((path) => project.cached(servicesIn, path));
  return {
    services: groupBy(all, ({ name }) => fold(name)),
    methods: new Set(all.flatMap(({ paths }) => [...paths.keys()])),
  };
}

function servicesIn(project: Project, path: RepoPath): Service[] {
  const text = project.text(path) ?? "";
  if (!/\brpc\s/.test(text)) return [];
  const root = parse(text);
  const namesIn = (...where: Parameters<typeof statementsIn>): string[] =>
    statementsIn(...where).map(({ children }) => children[1]?.text ?? "");
  const [packageName = ""] = namesIn(root, "package");
  const options = new Map(
    statementsIn(root, "option").map((each) => [
      each.children[1]?.text ?? "",
      each.child("string")?.text.slice(1, -1) ?? "",
    ]),
  );
  return statementsIn(root, "service").map((service) => {
    const name = service.children[1]?.text ?? "";
    const fullName = packageName ? `${packageName}.${name}` : name;
    const paths = new Map(namesIn(service, "rpc").map((method) => [fold(method), `/${fullName}/${method}`]));
    return { name, fullName, package: packageName, stem: baseName(path).slice(0, -".proto".length), options, paths };
  });
}
