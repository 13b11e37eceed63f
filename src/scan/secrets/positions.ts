/** Finds passwords that have no name, only a place: in a URL, a header, or the arguments of a well-known command. */
import type { SecretName } from "./names.ts";
import type { ScannedText } from "./source.ts";
import { matchesIn, type Span, spanAt } from "./spans.ts";
import { secretIn } from "./values.ts";

const PASSWORD: SecretName = { words: ["password", "pass", "passwd", "pwd"], kind: "password" };
const TOKEN: SecretName = { words: ["token"], kind: "doubtful" };

const WORD = String.raw`[^\s"'\`\\]{1,200}`;
const ARGUMENT = String.raw`(?<=["'])[^"'\n]{1,200}|${WORD}`;
const SAME_COMMAND = String.raw`\b(?:[^\n|;&]|\\\n){0,300}?\s`;
const STRING = String.raw`["'][^"'\n]{0,100}["']`;

/** In each pattern the secret is the only group, and ends the match. */
const PLACES: readonly (readonly [SecretName, string])[] = [
  // A password may hold `@` or `/` unescaped, but what follows a host's colon is a port.
  [
    PASSWORD,
    String.raw`:\/\/[^\s:/"'\`?#]{0,100}:((?![\d$%{<:])[^\s"'\`?,;]{1,200}(?<!\/)(?=@)|[^\s/"'\`]{1,200})(?=@[\w[$%{#<(/])`,
  ],
  [TOKEN, String.raw`:\/\/(\w{20,200})(?=@|:x-oauth-basic@)`],
  [PASSWORD, String.raw`:([^\s:"'\`]{1,200})(?=@(?:tcp|unix)\()`],
  [PASSWORD, String.raw`jdbc:oracle:\w+:\w+\/([^\s@]{1,200})(?=@)`],
  [TOKEN, String.raw`\b(?:Bearer|Basic|[Aa]uthorization.{1,8}(?:[Tt]oken|Bot)) ([\w.~+/=-]{8,})`],
  [PASSWORD, String.raw`\b(?:IDENTIFIED(?: WITH \w+)? BY|identified by) \\?["']([^"'\n\\]{1,200})`],
  [PASSWORD, String.raw`\b(?:mysql|mariadb)\w*${SAME_COMMAND}-p["']?(${ARGUMENT})`],
  [PASSWORD, String.raw`\b(?:sshpass|docker login|mongo(?:sh|dump))${SAME_COMMAND}-p ["']?(${ARGUMENT})`],
  [PASSWORD, String.raw`\b(?:redis-cli${SAME_COMMAND}-a|sqlcmd${SAME_COMMAND}-P) ["']?(${ARGUMENT})`],
  [PASSWORD, String.raw`\bcurl${SAME_COMMAND}(?:-u|--user) ["']?[^\s:]{1,100}:(${WORD})`],
  [PASSWORD, String.raw`(?:\bauth ?= ?|[bB]asic_?[aA]uth\w{0,20}|Credentials?)\(${STRING}, *["']([^"'\n]{1,200})`],
  [PASSWORD, String.raw`\becho ["']?\w+:(${WORD})(?=["']? *\| *(?:sudo )?chpasswd)`],
  [PASSWORD, String.raw`\bjwt\.(?:sign|verify|encode|decode)\((?:\{[^{}]{0,300}\}|\w+), *["']([^"'\n]{1,200})`],
  [PASSWORD, String.raw`\bgetConnection\((?:${STRING}|\w+),\s*${STRING},\s*"([^"\n]{1,200})`],
];
const PATTERNS = PLACES.map(([name, pattern]) => ({ name, pattern: new RegExp(pattern, "g") }));

export function secretsByPosition(source: ScannedText): Span[] {
  return PATTERNS.flatMap(({ name, pattern }) =>
    matchesIn(source.text, pattern).flatMap(({ index, 0: whole, 1: value = "" }) =>
      secretIn(spanAt(index + whole.length - value.length, value), name, source),
    ),
  );
}
