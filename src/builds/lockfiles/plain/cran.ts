/** renv, whose packages come from CRAN or Bioconductor, and the `DESCRIPTION` of an R package. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom, locked } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openJson, openText } from "../formats.ts";
import { NUMBERS } from "../version-orders.ts";
import { fieldsIn } from "./fields.ts";
import type { Declarations, Declared, Locked, PlainFormat } from "./format.ts";

const PART_OF_R =
  /^(R|base|compiler|datasets|graphics|grDevices|grid|methods|parallel|splines|stats4?|tcltk|tools|utils)$/;
const DEPENDENCY = /^([\w.]+)\s*(?:\((.*)\))?/;

export const RENV: PlainFormat = {
  ecosystem: "CRAN",
  order: NUMBERS,
  lockfile: "renv.lock",
  ...PLAIN.renv,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const lock = openJson(project, path);
  if (!lock.at("Packages").exists) throw notALockfile();
  return lock
    .at("Packages")
    .entries()
    .flatMap(([name, entry]) => {
      const needs = ["Requirements", "Depends", "Imports", "LinkingTo"].flatMap((key) => entry.at(key).texts());
      const handles = needs.map((need) => DEPENDENCY.exec(need)?.[1] ?? "");
      return PART_OF_R.test(name) ? [] : { name, ...originOf(entry), evidence: entry.evidence, needs: handles };
    });
}

/** A repository of another name is taken for a mirror of CRAN. R-universe builds from git. */
function originOf(entry: Field): Pick<Locked, "version" | "doubt" | "ecosystem"> {
  const [source = "Repository", repository = ""] = [entry.at("Source").text, entry.at("Repository").text];
  const version = locked(entry.at("Version").text);
  if (source === "Bioconductor" || /^bioc|\/bioc/i.test(repository)) return { ...version, ecosystem: "Bioconductor" };
  if (repository.includes("r-universe")) return fetchedFrom("R-universe");
  return source === "Repository" || source === "CRAN" ? version : fetchedFrom(source);
}

function readManifest(project: Project, path: RepoPath): Declarations {
  const fields = fieldsIn(path, openText(project, path));
  const declared = fields
    .filter(({ name }) => /^(depends|imports|linkingto|suggests)$/.test(name))
    .flatMap(({ name: field, items }) =>
      items.flatMap(({ text, evidence }): Declared | [] => {
        const [[, name, range] = [], isOptional] = [DEPENDENCY.exec(text) ?? undefined, field === "suggests"];
        return !name || PART_OF_R.test(name)
          ? []
          : { name, range, scope: isOptional ? "test" : "runtime", evidence, isOptional };
      }),
    );
  return { name: fields.find(({ name }) => name === "package")?.items[0]?.text, declared };
}
