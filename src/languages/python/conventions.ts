import { baseName, extensionOf, folderOf, isWithin } from "../../base/paths.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";
import { type CommentBlock, type Conventions, wordSet } from "../conventions.ts";
import { sharedNames } from "../exports.ts";
import { listedNamesOf } from "./exports.ts";
import { PYPI } from "./import-names.ts";

/** CPython 3.11's. */
const BUILT_INS = wordSet(`
  ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError BrokenPipeError
  BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError Exception ExceptionGroup
  FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit IOError ImportError ImportWarning
  IndentationError IndexError InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError
  ModuleNotFoundError NameError NotADirectoryError NotImplemented NotImplementedError OSError OverflowError
  PendingDeprecationWarning PermissionError ProcessLookupError RecursionError ReferenceError ResourceWarning
  RuntimeError RuntimeWarning StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError SystemExit
  TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError
  UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning ZeroDivisionError abs aiter all anext any ascii
  bin bool breakpoint bytearray bytes callable chr classmethod compile complex copyright credits delattr dict dir
  divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex id input int
  isinstance issubclass iter len license list locals map max memoryview min next object oct open ord pow print
  property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip`);

const TYPE_TEST = /\b(isinstance|issubclass)\([^()]*,[^)]*$/;
const ANNOTATION = /(^\s*[\w.]+|[(,]\s*\**\w+):[^=]*$|->[^:]*$|\b(Union|Optional)\[[^\]]*$/;
const INERT_BLOCK = /^if\s+(__name__\s*==\s*["']__main__["']|(\w+\.)?TYPE_CHECKING)\s*:/;
const DOCTEST = /^\s*>>>/m;
/** Its help text or grammar lies in its docstrings. */
const READS_DOCSTRINGS = /\b(__doc__|getdoc)\b|^(from|import) ply\b/m;
const SHOWS_DOCSTRING = /\b(command|group|callback|tool)\b/;

export const CONVENTIONS: Conventions = {
  packages: PYPI,
  hasOtherSource: ({ name }) => BUILT_INS.has(name),
  exportsOf: (outline) =>
    listedNamesOf(outline.declarations[0]) ?? sharedNames(outline).filter((name) => !name.startsWith("_")),
  hasInheritance: true,
  isDuckTyped: true,
  hasInlineTests: false,
  otherNamesOf: undefined,
  protocolMethods: /^(read(line|into)?|write|flush|seek|close|fileno|dumps|loads|keys)$/,
  mayCreate: mayCreate,
  runsTopLevel: true,
  inertLines: inertLines,
  runsOnLoad: ({ name }) => name === "__getattr__",
  loadsSilently: (loader, loaded) =>
    /^(__init__|conftest)\.py$/.test(baseName(loaded)) && isWithin(loader, folderOf(loaded)),
  moduleNameOf: (path) =>
    baseName(path) === "__init__.py" ? baseName(folderOf(path)) : baseName(path).slice(0, -extensionOf(path).length),
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: obeyedComments,
  blankLineDetachesComment: false,
};

/** An annotation, a test of a value's type and a static member's name make no instance. */
function mayCreate(before: string, after: string): boolean {
  return !TYPE_TEST.test(before) && !ANNOTATION.test(before) && !/^["']|^\.(?!__new__)/.test(after);
}

/**
 * A script's main block, and imports for type checkers. A block ends at the next line that is not indented, unless
 * that lies inside a long string.
 */
function inertLines(lines: readonly string[]): Set<number> {
  const inert = new Set<number>();
  let [isInBlock, isInString] = [false, false];
  for (const [index, text] of lines.entries()) {
    if (!isInString && /^[^\s#)\]}]/.test(text)) isInBlock = INERT_BLOCK.test(text);
    if (isInBlock) inert.add(index + 1);
    if (isInBlock && text.split(/"""|'''/).length % 2 === 0) isInString = !isInString;
  }
  return inert;
}

function obeyedComments(root: SyntaxNode): (block: CommentBlock) => boolean {
  const readsAll = READS_DOCSTRINGS.test(root.text);
  return ({ nodes: [node], text }) => {
    // A script's dependencies, as PEP 723 has them.
    if (isCommentType(node.type)) return /^# \/\/\/ \w/m.test(text);
    const decorators = node.parent?.parent?.parent?.childrenOfType("decorator") ?? [];
    return readsAll || DOCTEST.test(text) || decorators.some((each) => SHOWS_DOCSTRING.test(each.text));
  };
}
