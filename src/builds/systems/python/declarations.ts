/** Gathers what a project requires from every place where its manifests may say so. */
import type { Field } from "../../manifests/field.ts";
import type { Manifests } from "./manifests.ts";
import { normalName, parseRequirement, type Requirement, type Scope, scopeNamedBy } from "./requirement.ts";
import type { Inclusion } from "./requirement-files.ts";
import { COMPUTED } from "./setup-script.ts";

export interface Declarations {
  readonly requirements: readonly Requirement[];
  /** The files that hold more of them. */
  readonly files: readonly Inclusion[];
  /** Whether running `setup.py` would tell of more. */
  readonly isComputed: boolean;
}

type Scoped = readonly [Field, Scope];

export function readDeclarations(manifests: Manifests): Declarations {
  const { pyproject } = manifests;
  const sources = new Map(
    pyproject
      .at("tool", "uv", "sources")
      .entries()
      .map(([name, source]) => [normalName(name), source]),
  );
  const lists = requirementLists(manifests);
  const items = lists.flatMap(([list, scope]) => list.items().map((item): Scoped => [item, scope]));
  const files = requirementFiles(pyproject);
  const requirements = items.flatMap(([{ text = "", evidence, folder }, scope]) => {
    const named = evidence.path.endsWith(".cfg") ? /^file:\s*(.+)/.exec(text)?.[1] : undefined;
    for (const written of named?.split(/\s*,\s*/) ?? []) files.push({ written, scope, evidence });
    const requirement = named
      ? undefined
      : parseRequirement(text.replace(/^-e\s+|\s#.*/g, ""), { scope, evidence }, folder);
    if (!requirement) return [];
    const source = sources.get(requirement.name ?? "");
    const isRemote = requirement.isRemote || isRemoteSource(source);
    return { ...requirement, location: requirement.location ?? locationIn(source), isRemote };
  });
  return {
    requirements: [...requirements, ...poetryRequirements(pyproject.at("tool", "poetry"))],
    files,
    isComputed: items.some(([{ value }, scope]) => value === COMPUTED && scope === "runtime"),
  };
}

function requirementLists({ pyproject, setupCfg, setupScript }: Manifests): Scoped[] {
  const tool = pyproject.at("tool");
  const environments = tool.at("hatch", "envs").entries();
  return [
    [pyproject.at("project", "dependencies"), "runtime"],
    ...groupsIn(pyproject.at("project", "optional-dependencies"), "runtime"),
    ...groupsIn(pyproject.at("dependency-groups"), "test"),
    [pyproject.at("build-system", "requires"), "build"],
    [tool.at("uv", "dev-dependencies"), "test"],
    ...groupsIn(tool.at("pdm", "dev-dependencies"), "test"),
    ...environments.map(
      ([name, environment]): Scoped => [environment.at("dependencies"), scopeNamedBy(name) ?? "test"],
    ),
    ...[setupCfg.at("options"), setupScript].flatMap((options): Scoped[] => [
      [options.at("install_requires"), "runtime"],
      [options.at("setup_requires"), "build"],
      [options.at("tests_require"), "test"],
    ]),
    ...groupsIn(setupCfg.at("options.extras_require"), "runtime"),
    ...groupsIn(setupScript.at("extras_require"), "runtime"),
  ];
}

function requirementFiles(pyproject: Field): Inclusion[] {
  const dynamic = pyproject.at("tool", "setuptools", "dynamic");
  const lists: Scoped[] = [
    [dynamic.at("dependencies"), "runtime"],
    ...groupsIn(dynamic.at("optional-dependencies"), "runtime"),
  ];
  return lists.flatMap(([list, scope]) =>
    list
      .at("file")
      .items()
      .flatMap(({ text, evidence }) => (text ? { written: text, scope, evidence } : [])),
  );
}

function poetryRequirements(poetry: Field): Requirement[] {
  const tables: Scoped[] = [
    [poetry.at("dependencies"), "runtime"],
    [poetry.at("dev-dependencies"), "test"],
    ...groupsIn(poetry.at("group"), "test").map(([group, scope]): Scoped => [group.at("dependencies"), scope]),
  ];
  return tables.flatMap(([table, scope]) =>
    table
      .entries()
      .filter(([name]) => name !== "python")
      // A list gives a constraint for each platform or Python.
      .flatMap(([name, entries]) => entries.items().map((entry) => [name, entry] as const))
      .map(([name, entry]) => ({
        name: normalName(name),
        version: entry.text ?? entry.at("version").text,
        location: locationIn(entry),
        isRemote: isRemoteSource(entry),
        marker: markerIn(entry),
        scope,
        evidence: entry.evidence,
      })),
  );
}

function groupsIn(table: Field, otherwise: Scope): Scoped[] {
  return table.entries().map(([name, group]) => [group, scopeNamedBy(name) ?? otherwise]);
}

function isRemoteSource(source: Field | undefined): boolean {
  return ["git", "url"].some((key) => source?.at(key).exists);
}

/** Poetry's `python = "<3.11"` is short for a marker. */
function markerIn(entry: Field): string | undefined {
  const [, operator, version] = /^(<=?)\s*([\d.]+)$/.exec(entry.at("python").text ?? "") ?? [];
  return operator ? `python_version ${operator} "${version}"` : entry.at("markers").text;
}

function locationIn(source: Field | undefined): Requirement["location"] {
  const written = source?.at("path").text;
  return source && written !== undefined ? { written, base: source.folder } : undefined;
}
