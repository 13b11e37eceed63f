/** Tells by its path whether a file is for people or for programs. Invariant: doubt means that a program reads it. */
import { baseName, extensionOf, folderOf, pathIn, type RepoPath } from "../../base/paths.ts";
import { isProse } from "../../scan/file-kinds.ts";
import { roleOf } from "../../scan/roles.ts";

const OF_TOOLS = /(^|\/)\.(git|editorconfig|mailmap|vscode\/|idea\/|devcontainer|circleci\/|changeset\/)/;
const DATA_FOLDER =
  /(^|\/)(_*(test[-_]?data|(test[-_]?)?fixtures?|snapshots|goldens?)_*|src\/\w*[tT]est\w*\/resources)\//;
const PRODUCT_FOLDER = /(^|\/)(src|lib|app|resources|templates|prompts|content)\//;
/** Such as `README.md` and `CODE_OF_CONDUCT.md`. */
const NOTICE = /^([A-Z][A-Z\d_-]+|[Rr]eadme|[Cc]hangelog|[Ll]icen[cs]e)(\.|$)/;

/** Documentation, and the settings of version control, editors and CI. Only code that names such a file can need it. */
export function isAside(path: RepoPath): boolean {
  if (isTestData(path)) return false;
  if (OF_TOOLS.test(path)) return true;
  if (!isProse(path)) return false;
  if (NOTICE.test(baseName(path)) || isInDocs(path)) return true;
  return extensionOf(path) !== ".txt" && roleOf(path, "") !== "test" && !PRODUCT_FOLDER.test(path);
}

/** Whether it lies among documentation or examples, whatever it is itself. */
export function isInDocs(path: RepoPath): boolean {
  return roleOf(pathIn(folderOf(path), "file"), "") === "doc" && roleOf(path, "") === "doc";
}

/** Samples and expected output, which may look like code, tests or prose. */
export function isTestData(path: RepoPath): boolean {
  const folder = DATA_FOLDER.exec(path);
  return (
    folder !== null &&
    roleOf(pathIn(path.slice(0, folder.index + folder[0].length - 1) as RepoPath, "file"), "") === "test"
  );
}
