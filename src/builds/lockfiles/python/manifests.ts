/** What the manifests of one Python project ask for. */
import { pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { readTomlWithLines } from "../../manifests/toml.ts";
import { malformed } from "../../map/parts.ts";
import { type Declarations, readDeclarations } from "../../systems/python/declarations.ts";
import { nameFieldOf, openManifests } from "../../systems/python/manifests.ts";
import { normalName, parseRequirement, type Requirement } from "../../systems/python/requirement.ts";
import type { Survey } from "../draft.ts";
import { noteMalformed } from "../formats.ts";
import { isForOlderPython } from "./specifiers.ts";

export interface Described extends Declarations {
  readonly name: string | undefined;
  /** What builds it, which no lockfile holds. */
  readonly backend: readonly Requirement[];
  /** They replace what anything asks of the same packages. */
  readonly overrides: readonly Requirement[];
  /** They narrow it. */
  readonly constraints: readonly Requirement[];
  /** Those of a `Pipfile`, which only `Pipfile.lock` settles. */
  readonly pipfile: readonly Requirement[];
}

const PIPFILE_SETTINGS = ["source", "requires", "scripts", "pipenv"];

export async function describe(survey: Survey, folder: RepoPath): Promise<Described> {
  const manifests = await openManifests(survey.project, folder);
  const { pyproject, problems } = manifests;
  noteMalformed(survey, problems);
  const declared = readDeclarations(manifests);
  const tool = pyproject.at("tool");
  const backend = pyproject.at("build-system", "requires").items();
  const isBackend = ({ scope, evidence }: Requirement): boolean =>
    scope === "build" && backend.some((item) => item.evidence.line === evidence.line);
  const python = pyproject.at("project", "requires-python").text ?? tool.at("poetry", "dependencies", "python").text;
  const name = nameFieldOf(manifests)?.texts()[0];
  const listed = (list: Field): Requirement[] =>
    list
      .items()
      .flatMap(({ text = "", evidence }) => parseRequirement(text, { scope: "runtime", evidence }, folder) ?? []);
  const environments = tool.at("hatch", "envs").values();
  const forTests = [tool.at("rye", "dev-dependencies"), ...environments.map((each) => each.at("extra-dependencies"))];
  const others = [
    ...listed(tool.at("flit", "metadata", "requires")),
    ...forTests.flatMap(listed).map((requirement): Requirement => ({ ...requirement, scope: "test" })),
  ];
  if (tool.at("pixi").exists) survey.unread.push({ ...tool.at("pixi").evidence, reason: "Pixi's tables are not read" });
  return {
    ...declared,
    name: name && normalName(name),
    requirements: [...declared.requirements, ...others].filter(
      (each) => !isBackend(each) && !isForOlderPython(each.marker, python),
    ),
    backend: declared.requirements.filter(isBackend),
    overrides: [
      ...listed(tool.at("uv", "override-dependencies")),
      ...tabled(tool.at("pdm", "resolution", "overrides"), "runtime"),
    ],
    constraints: listed(tool.at("uv", "constraint-dependencies")),
    pipfile: readPipfile(survey, folder),
  };
}

/** Every table but those of settings is a category of packages. */
function readPipfile(survey: Survey, folder: RepoPath): Requirement[] {
  const path = pathIn(folder, "Pipfile");
  const { top, diagnostics } = readTomlWithLines(survey.project, path);
  noteMalformed(survey, malformed(path, diagnostics));
  return top
    .entries()
    .filter(([key]) => !PIPFILE_SETTINGS.includes(key))
    .flatMap(([key, table]) => tabled(table, key === "packages" ? "runtime" : "test"));
}

function tabled(table: Field, scope: Requirement["scope"]): Requirement[] {
  return table.entries().map(([name, entry]) => {
    const source = entry.at("path").text ?? entry.at("file").text;
    const isRemote = ["git", "hg", "svn", "bzr"].some((key) => entry.at(key).exists) || /^https?:/.test(source ?? "");
    return {
      name: normalName(name),
      version: (entry.text ?? entry.at("version").text)?.replace(/\s/g, ""),
      location: source === undefined || isRemote ? undefined : { written: source, base: entry.folder },
      isRemote,
      scope,
      evidence: entry.evidence,
    };
  });
}
