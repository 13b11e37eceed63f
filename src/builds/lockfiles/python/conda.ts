/** Reads the `pip` section of conda's environment files. OSV has no records of conda's own packages. */
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import { count } from "../../../base/plural.ts";
import { readYamlWithLines } from "../../manifests/yaml.ts";
import { malformed } from "../../map/parts.ts";
import { noteTransitiveGap, type Survey } from "../draft.ts";
import { CONDA_FILES } from "../files.ts";
import { noteMalformed } from "../formats.ts";
import { pinsOf } from "./pins.ts";
import { readStatements } from "./requirements.ts";

/** They run the project, as Node and the JVM do for others. */
const RUNTIME = /^([\w-]+::)?(python|pip)(?![\w.-])/;

export function surveyConda(survey: Survey): void {
  for (const path of survey.paths.filter((each) => /\.ya?ml$/.test(each))) {
    const text = survey.project.text(path) ?? "";
    const isConda = CONDA_FILES.test(path) || /^channels *:|^ *- +(["']?pip["']? *:|python *[=<>])/m.test(text);
    if (isConda && /\bdependencies["']?\s?:/.test(text)) readEnvironment(survey, path, text);
  }
}

function readEnvironment(survey: Survey, path: RepoPath, text: string): void {
  const { top, diagnostics } = readYamlWithLines(survey.project, path);
  // A template of another tool may have the same keys.
  if (CONDA_FILES.test(path) || /^dependencies *:/m.test(text)) noteMalformed(survey, malformed(path, diagnostics));
  const dependencies = top.at("dependencies").items();
  const fromConda = dependencies.filter((item) => item.text !== undefined && !RUNTIME.test(item.text));
  if (fromConda[0]) {
    const reason = `it names ${count(fromConda.length, "conda package")}, which cannot be looked up`;
    survey.unread.push({ ...fromConda[0].evidence, reason });
  }
  const statements = dependencies
    .flatMap((item) => item.at("pip").items())
    .flatMap(({ text, evidence }) => (text ? { text, evidence } : []));
  const listed = readStatements(survey, folderOf(path), statements);
  const draft = pinsOf(folderOf(path), listed, { isSettled: () => false, isComplete: false });
  if (draft.needs[0]) noteTransitiveGap(survey, { path, line: 1 }, "an environment file is no lockfile");
  survey.resolutions.push(draft);
}
