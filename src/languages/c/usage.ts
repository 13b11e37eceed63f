import { type Declared, type Exemption, isOutsideExecutables, type Scope, type UsageRules } from "../usage.ts";

const SOURCE = /\.c(c|pp|xx|\+\+)?$/;
/** Found by the compiler, or by the templates of the standard library. */
const CUSTOMISATION =
  /^(c?r?(begin|end)|swap|size|data|empty|get|(try_)?lock|unlock|push_(back|front)|insert|await_\w+|what|PrintTo|\w+_json)$/;

export const usage: UsageRules = {
  scopeOf,
  isPublished: isOutsideExecutables,
  needsBuildMap: true,
  exemptionOf,
  isConstant: () => false,
  mayOverride: () => true,
  // A word in capitals is a macro, which may export or register it.
  marks: /\b(__attribute__|__declspec|extern(?= ")|[A-Z]+_(?:API|EXPORT|EXTERN|UNUSED)\w*|JNIEXPORT|maybe_unused)/g,
  findsTypes: false,
  loadsByPath: false,
  reflection: /##|\bdlsym\(/,
  pureCalls: /^sizeof$/,
};

/** What is `static` is open to any file that includes its own. */
function scopeOf({ symbol: { path }, owner, head, graph }: Declared): Scope {
  const isKept = owner.kind === "file" && SOURCE.test(path) && /\bstatic\b/.test(head);
  return isKept && graph.edgesTo(path, ["imports"]).length === 0 ? "file" : "any";
}

function exemptionOf({ symbol: { kind, name, path }, owner, head }: Declared): Exemption | undefined {
  if (/^(w?main|w?WinMain|DllMain|LLVMFuzzer\w+|_\w+)$/.test(name)) return "entry";
  // A macro may configure a header from outside, and a type may declare a variable or constants along with itself.
  if (kind === "macro" || CUSTOMISATION.test(name) || /\btemplate\s*<\s*>/.test(head)) return "language";
  if (kind === "type" || kind === "enum" || (kind === "class" && /\btypedef\b/.test(head))) return "layout";
  if (kind === "variable" && !/\.[ch]$/.test(path) && !/\bconstexpr\b/.test(head)) return "language";
  return owner.kind === "class" && kind !== "method" ? "data" : undefined;
}
