/**
 * Blanks out preprocessor directives, which may cut through any construct.
 *
 * No symbol is known to be defined, so every branch of an `#if` is kept when each stands on its own. Where branches
 * are alternative halves of one construct, as two headers for one body are, only the first is kept.
 */

const DIRECTIVE = /^\s*#\s*(if|elif|else|endif|region|endregion|pragma|nullable|define|undef|line|warning|error)\b/;
const COMMENT_OR_LITERAL = /\/\/.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'/g;
const LOOK_BEHIND = 5;

export function withoutDirectives(text: string): string {
  if (!text.includes("#")) return text;
  const lines = text.split("\n");
  /** For each open `#if`, the lines of its directives so far. */
  const open: number[][] = [];
  for (const [index, line] of lines.entries()) {
    const directive = DIRECTIVE.exec(line)?.[1];
    if (!directive || endsString(line)) continue;
    lines[index] = "";
    if (directive === "if") open.push([index]);
    else if (directive === "elif" || directive === "else") open.at(-1)?.push(index);
    else if (directive === "endif") dropRivalBranches(lines, open.pop() ?? [], index);
  }
  return lines.join("\n");
}

/** Such a line lies in a verbatim string, and is no directive. */
function endsString(line: string): boolean {
  return line.split('"').length % 2 === 0;
}

function dropRivalBranches(lines: string[], starts: readonly number[], end: number): void {
  if (starts.length < 2) return;
  const branches = starts.map((start, index) => lines.slice(start, starts[index + 1] ?? end).join("\n"));
  if (isMidStatement(lines, starts[0] ?? 0) || !branches.every(standsAlone)) lines.fill("", starts[1], end);
}

function isMidStatement(lines: readonly string[], index: number): boolean {
  const before = lines.slice(Math.max(0, index - LOOK_BEHIND), index);
  return /[^;{}\]:/]$/.test(codeOf(before.join("\n")));
}

function codeOf(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, "").trim();
}

function standsAlone(branch: string): boolean {
  const code = codeOf(branch);
  const continues = /^([.,:?{=&|+]|(else|where)\b)/.test(code);
  return code === "" || (!continues && /[;}\]]$/.test(code) && isBalanced(code));
}

function isBalanced(code: string): boolean {
  let depth = 0;
  for (const [bracket] of code.matchAll(/[(){}]/g)) {
    depth += bracket === "(" || bracket === "{" ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}
