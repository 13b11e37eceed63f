/** Reads requirements files for their pins, and compiled ones for what needs each pin too. */
import { folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import { normalName, parseRequirement, type Requirement } from "../../systems/python/requirement.ts";
import { type Inclusion, statementsIn, withoutOptions } from "../../systems/python/requirement-files.ts";
import type { Survey } from "../draft.ts";

export interface Listed extends Requirement {
  /** It only limits the version of a package that something else asks for. */
  readonly isConstraint?: boolean;
  /** What a `# via` comment names: packages, or a file such as `-r requirements.in`. */
  readonly via?: readonly string[];
}

const INCLUSION = /^(?:-([rc])\s*|--(?:(r)equirement|(c)onstraint)[\s=]+)(\S+)/;

/** A file to read. All that a file of constraints lists is a constraint. */
type Pending = Inclusion & Pick<Listed, "isConstraint">;

interface Statement extends Pick<Listed, "evidence" | "via"> {
  readonly text: string;
}

/** `home` is where pip is run. */
export function readRequirements(survey: Survey, home: RepoPath, files: readonly Pending[]): Listed[] {
  const listed: Listed[] = [];
  const seen = new Set<string>();
  const pending = [...files];
  for (const { written, scope, evidence, isConstraint = false } of pending) {
    const path = joinPath(folderOf(evidence.path), written);
    const text = path === undefined ? undefined : survey.project.text(survey.project.realPath(path));
    if (path === undefined || text === undefined || text.includes("\0")) {
      const cause =
        text === undefined ? "is not in the repository" : "is not text, or UTF-16 without a byte-order mark";
      survey.unread.push({ ...evidence, reason: `${written} ${cause}` });
      continue;
    }
    if (seen.has(`${scope} ${isConstraint} ${path}`)) continue;
    seen.add(`${scope} ${isConstraint} ${path}`);
    const lines = text.split("\n");
    const statements = statementsIn(text).filter((statement) => statement.text !== "");
    for (const [index, { text: statement, line }] of statements.entries()) {
      const own = lines.slice(line - 1, (statements[index + 1]?.line ?? lines.length + 1) - 1);
      const found = meaningOf(
        survey,
        home,
        { text: statement, evidence: { path, line }, via: viaIn(own.join("\n")) },
        { scope, isConstraint },
      );
      if (found && "written" in found) pending.push(found);
      else if (found) listed.push(found);
    }
  }
  return listed;
}

/** Lines for pip that stand in a file of another format. */
export function readStatements(survey: Survey, home: RepoPath, statements: readonly Statement[]): Listed[] {
  return statements.flatMap((statement) => {
    const found = meaningOf(survey, home, statement, { scope: "runtime", isConstraint: false });
    return found && "written" in found ? readRequirements(survey, home, [found]) : (found ?? []);
  });
}

function meaningOf(
  survey: Survey,
  home: RepoPath,
  { text, evidence, via }: Statement,
  { scope, isConstraint }: Pick<Listed, "scope" | "isConstraint">,
): Listed | Pending | undefined {
  const [, short, , constraint, included] = INCLUSION.exec(text) ?? [];
  if (included) {
    const written = included.replace(/^file:/, "");
    return { scope, evidence, written, isConstraint: isConstraint || (short ?? constraint) === "c" };
  }
  const requirement = parseRequirement(withoutOptions(text), { scope, evidence }, home);
  if (requirement) return { ...requirement, isConstraint, via };
  if (!/^-(?!e|-editable)/.test(text)) survey.unread.push({ ...evidence, reason: "the line names no package" });
  return undefined;
}

/** pip-compile and uv write `# via a, b`, or `# via` and then one name to a line. */
function viaIn(text: string): string[] | undefined {
  const comment = /# via\b(.*(?:\n +#.*)*)/.exec(text)?.[1];
  return comment
    ?.split(/,|\n +#/)
    .map((part) => part.trim())
    .filter((part) => part !== "" && !part.startsWith("-c"))
    .map((part) => (/^[\w.-]+$/.test(part) ? normalName(part) : part));
}
