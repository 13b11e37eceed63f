/** The ways in which a package starts its test frameworks. */
import { unique } from "../../../base/collections.ts";
import { baseName, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { FRAMEWORKS, type Framework } from "./frameworks.ts";
import { bestOf, configsNamedBy, judgeOf, listedIn, usualConfigOf } from "./launch-files.ts";
import { argumentsOf, starts, stepsOf, type Words } from "./script-steps.ts";
import type { Verdict } from "./test-scopes.ts";

export interface Launch {
  readonly framework: Framework;
  /** Absent where no script that can be used starts it this way. */
  readonly script?: string;
  readonly steps: readonly Words[];
  /** The first step that starts the framework. */
  readonly own: Words;
  /** Something is run before it, such as a build. */
  readonly isPrepared: boolean;
  /** It names a configuration file. */
  readonly hasOwnConfig: boolean;
  /** The globs and folders by which `own` lists its tests. */
  readonly listed: Words;
  verdictOn(path: RepoPath): Verdict;
}

const TEST_SCRIPT = /(^|[^a-z])(tests?|specs?|e2e|unit|integration|jest|mocha|vitest|playwright|cy|cypress)([^a-z]|$)/i;
/** They wait for a person, rewrite what is expected, publish, or run somewhere else. */
const OTHER_PURPOSE =
  /(^|[^a-z])(watch|dev|debug|open|headed|update|bench|cov|coverage|types?|typecheck|release|publish|deploy|docker)([^a-z]|$)/i;
const OTHER_OPTION =
  /^(-u|watch|bench|docker|docker-compose|--(ui|inspect(-brk)?|debug|headed|record|list\w*|update[\w-]*))(=|$)/;

export async function launchesOf(project: Project, manifest: Field): Promise<Launch[]> {
  const scripts = manifest.at("scripts");
  const usable = scripts
    .entries()
    .filter(
      ([name]) => name === "test" || (TEST_SCRIPT.test(name) && !OTHER_PURPOSE.test(name) && !/^(pre|post)/.test(name)),
    )
    .map(([script]) => ({ script, steps: stepsOf(scripts, script) }));
  const launches: Launch[] = [];
  for (const framework of FRAMEWORKS) {
    const scripted = usable.filter(({ script, steps }) => {
      const own = steps.find((step) => starts(framework, step));
      return own && (script === "test" || !own.some((word) => OTHER_OPTION.test(word)));
    });
    const direct = directStarts(project, manifest, framework).map((step) => ({ script: undefined, steps: [step] }));
    for (const { script, steps } of [...scripted, ...direct])
      launches.push(await launchOf(project, manifest, framework, script, steps));
  }
  return launches;
}

/** The framework by itself, and with each configuration file that lies in the package's folder or that a script names. */
function directStarts(project: Project, manifest: Field, framework: Framework): Words[] {
  const { program, settings, name } = framework;
  if (!settings || program[0] !== name) return [program];
  const scripts = manifest
    .at("scripts")
    .values()
    .map(({ text = "" }) => text.split(/[\s;"']+/));
  const named = scripts.flatMap((words) =>
    starts(framework, words) ? configsNamedBy(framework, argumentsOf(framework, words)) : [],
  );
  const beside = project
    .filesIn(manifest.folder)
    .map(baseName)
    .filter((file) => file.startsWith(name) && /\bconfig\b/.test(file));
  const usual = usualConfigOf(project, manifest, framework);
  const others = unique([...named, ...beside.filter((file) => !/\b(base|shared|common)\b/.test(file))]).filter(
    (file) => {
      const path = joinPath(manifest.folder, file);
      return (
        path &&
        path !== usual &&
        !OTHER_PURPOSE.test(file) &&
        project.hasFile(path) &&
        /\.([cm]?[jt]s|json)$/.test(path)
      );
    },
  );
  const kinds = name === "cypress" ? [[...program, "--component"]] : [];
  return [program, ...kinds, ...others.map((file) => [...program, `${settings.options[0]}=${file}`])];
}

async function launchOf(
  project: Project,
  manifest: Field,
  framework: Framework,
  script: string | undefined,
  steps: readonly Words[],
): Promise<Launch> {
  const runs = steps.filter((step) => starts(framework, step));
  const [own = framework.program] = runs;
  const judges = await Promise.all(
    runs.map((step) => judgeOf(project, manifest, framework, argumentsOf(framework, step))),
  );
  const args = argumentsOf(framework, own);
  return {
    framework,
    script,
    steps,
    own,
    isPrepared: steps.indexOf(own) > 0 || (script !== undefined && manifest.at("scripts", `pre${script}`).exists),
    hasOwnConfig: configsNamedBy(framework, args).length > 0,
    listed: listedIn(project, manifest.folder, framework, args),
    verdictOn: (path) => bestOf(judges.map((judge) => judge(`/${path}`))),
  };
}
