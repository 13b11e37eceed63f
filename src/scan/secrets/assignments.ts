/** Finds the string literal that code or settings give to a name: by assignment, as an argument, or as a default. */
import type { Mention } from "./mention.ts";
import { doubted, type SecretName } from "./names.ts";
import { type Literal, literalAt } from "./quotes.ts";
import type { ScannedText } from "./source.ts";
import { endOfMatch, matchAt, type Span, spanAt } from "./spans.ts";
import { secretIn } from "./values.ts";

/** What may close around a name: `["name"]`, `getenv("NAME")`, `name[32]`, `name?`. */
const CLOSING = /(?:\[\w{0,20}\]|[\])?!])*/y;
const TYPE = String.raw`(?::[ \t]*[\w&'<>[\].|? ]{1,40}?|[ \t]+(?:string|\[\]byte|As String|\{ ?get;[\w; ]{0,30}\}))`;
const ASSIGNS = new RegExp(
  String.raw`${TYPE}[ \t]*=(?![=>])|[ \t]*(?:=>|<-|(?:[:?]|\|\||\?\?)?=(?![=~])|:(?!:)|(?<=" )to )`,
  "y",
);
const COMPARES = /[ \t]*[=!]==?|\.[eE]quals\w*\(/y;
const DEFAULTS = String.raw`\s*(?:\|\||\?\?|\?:|or\s|\.(?:unwrap_or|orElse|getOrElse)\w*\((?:\|\w*\|)?|\|\s*default[( ]|\|\s*default:)`;
const FALLS_BACK = new RegExp(DEFAULTS, "y");
/** A function whose first argument names a setting, and whose second gives its value or default. */
const SETTER =
  /\bset :$|\bMap\.of\((?:[^,()]+,[^,()]+,)*\s*"$|(?:\b(?:get|set|put|add|append|insert|fill|let|String|StringVar)|(?:env|prop|header|param|config|option|setting|define|fetch|default|argument|value|item|attribute|string)\w*)(?:\.\w+)?\(\s*:?\\?["'`]?$/i;
const NEXT_ARGUMENT = /\s*,\s*(?:[^()\n]{0,80}?\b(?:default|fallback)\w*\s*[=:])?|\)\s*\{| (?:envD|env-d|d)efault:/y;
/** What may stand between the operator and the literal: a conversion, or the reading of a setting with a default. */
const LEAD_IN = new RegExp(
  String.raw`\s*(?:\\\n\s*)?(?:(?:new )?(?:\[\]byte|bytes|str|String|Some|Ok|(?:std::)?string|Secret(?:Str|Bytes|String)?|SecretKeySpec|Buffer\.from|` +
    String.raw`String::from|[\w.]*(?:[eE]ncode|GetBytes|Ptr|String|fromString|Secret::new|ConvertTo-SecureString))[( ]\s*|` +
    String.raw`(?:[\w.:]{0,30}(?:env|ENV|Env|config|Property|fetch)[\w.]{0,20}\(\s*["'][\w.:-]+["']\s*(?:,\s*(?:default\s*[=:]\s*)?|\)\s*\{\s*))|` +
    String.raw`Field\((?:default=)?|\{(?=["'][^"'\n]*["']\})|[\w.]{1,60} if [\w. ]{1,60} else |[\w.:$]{1,60}(?:[([]["'][\w.:-]+["'][)\]])?${DEFAULTS}\s*|(\(\s*))?`,
  "y",
);
const JOINED = /[ \t]*(?:\\\n\s*)?|\s*[+.]\s*/y;
const JOINED_IN_BRACKETS = /\s*(?:[+.]\s*)?/y;
const JOINED_TO_CODE = /\s*(?:\+|\. |\.format\(|% )/y;
/** `"…".equals(password)` */
const COMPARED_FIRST = /"([^"]+)"\.[eE]quals\w*\($/;
const NUMBER = /\d{4,}(?=[ \t]*(?:[,;})\n]|$))/y;
const LIST_ITEM = /\s*[[,]\s*/y;
const MOST_PARTS = 200;

export function assignedLiterals(mention: Mention, source: ScannedText): Span[] {
  const { text } = source;
  const { name, before, quote, written } = mention;
  const closingQuote = matchAt(/\\?["'`]/y, text, mention.end)?.[0];
  const isQuoted =
    closingQuote !== undefined && (closingQuote.endsWith(quote ?? "\n") || before.endsWith(closingQuote));
  // `shown ? "text" : "password"` gives nothing to a name.
  if (isQuoted && /\?\s*\\?["'`][\w.-]*$/.test(before)) return [];
  // Backquotes mark a name in prose.
  if (isQuoted && closingQuote === "`" && !/^[)\],:]/.test(text[mention.end + 1] ?? "")) return [];
  const afterName = mention.end + (isQuoted ? closingQuote.length : 0);
  const enclosing = isQuoted && closingQuote === quote ? undefined : quote;
  const valueAt = (offset: number | undefined, as = name): Span[] =>
    offset === undefined ? [] : secretLiteralsAt(offset, as, source, enclosing);

  if (isQuoted || before.endsWith(":")) {
    const next =
      SETTER.test(before) || before.endsWith('env:"') ? endOfMatch(NEXT_ARGUMENT, text, afterName) : undefined;
    if (next !== undefined) return valueAt(next);
    if (written.startsWith("--") && text[afterName] === ",") return valueAt(afterName + 1);
  }
  const comparison = name.kind === "password" ? COMPARED_FIRST.exec(before) : null;
  if (comparison?.[1]) return secretIn(spanAt(mention.start - comparison[0].length + 1, comparison[1]), name, source);
  if (!isQuoted && /[({]/.test(text[afterName] ?? ""))
    return valueAt(afterName + 1, takesSecret(mention) ? name : doubted(name));
  const closed = endOfMatch(CLOSING, text, afterName) ?? afterName;
  const assigned = endOfMatch(ASSIGNS, text, closed) ?? endOfMatch(FALLS_BACK, text, afterName);
  if (assigned !== undefined) return valueAt(assigned);
  const compared = endOfMatch(COMPARES, text, closed);
  if (compared !== undefined) return valueAt(compared, name.kind === "password" ? name : doubted(name));
  if (closed > afterName) return valueAt(endOfMatch(FALLS_BACK, text, closed));
  // `#define PASSWORD "…"`, Gradle's `storePassword "…"`, SQL's `PASSWORD '…'` and Elixir's `@api_key "…"`.
  const isSetting = /^[A-Z_]+$|^(--|@)/.test(written) || before.endsWith("@");
  const isCommand = !isQuoted && ((name.kind === "password" && written !== "pass") || isSetting);
  return isCommand ? valueAt(endOfMatch(/[ \t]+(?=\\?["'])/y, text, afterName)) : [];
}

/** The value may be in several parts, or a list. `enclosing` is the quote of a string that all this lies in. */
export function secretLiteralsAt(offset: number, name: SecretName, source: ScannedText, enclosing?: string): Span[] {
  const { text } = source;
  const leadIn = matchAt(LEAD_IN, text, offset);
  const start = offset + (leadIn?.[0].length ?? 0);
  // In `"password=" + password`, the quote ends a string.
  if (text[start] === enclosing) return [];
  const first = literalAt(text, start);
  if (!first) {
    if (text[start] === "[" && name.words.at(-1)?.endsWith("s"))
      return partsFrom(start, LIST_ITEM, text).flatMap((item) => secretIn(item, name, source));
    const end = name.kind === "password" ? endOfMatch(NUMBER, text, start) : undefined;
    return end === undefined ? [] : [{ start, end }];
  }
  if (text[first.start] === enclosing) return [];
  // What follows a line break may be the next key of a mapping.
  if (/\n/.test(leadIn?.[0] ?? "") && endOfMatch(/[ \t]*(?::|=[^=])/y, text, first.after)) return [];
  const rest = partsFrom(first.after, leadIn?.[1] ? JOINED_IN_BRACKETS : JOINED, text, enclosing);
  const isPrefix = endOfMatch(JOINED_TO_CODE, text, (rest.at(-1) ?? first).after) !== undefined;
  const found = [first, ...rest].flatMap((part) =>
    secretIn(part, isPrefix || name.words.at(-1) === "passwords" ? doubted(name) : name, source),
  );
  return found.length > 0 && rest.length > 0 ? [first, ...rest] : found;
}

function partsFrom(offset: number, joint: RegExp, text: string, enclosing?: string): Literal[] {
  const parts: Literal[] = [];
  for (let at = offset; parts.length < MOST_PARTS; ) {
    const plain = endOfMatch(joint, text, at);
    const start = plain !== undefined && /["'`]/.test(text[plain] ?? "") ? plain : endOfMatch(/\s*[+.]\s*/y, text, at);
    const part = start === undefined || text[start] === enclosing ? undefined : literalAt(text, start);
    if (!part) break;
    parts.push(part);
    at = part.after;
  }
  return parts;
}

/** `setPassword("…")` is given a secret, and `getSecret("…")` the name of one. */
function takesSecret({ written, name }: Mention): boolean {
  const method = written.slice(written.lastIndexOf(".") + 1);
  if (/^(?:set|with|check|verify|hash|make)/i.test(method)) return true;
  return (written.includes(".") || name.kind === "password") && /^(?:pass|api|client|secret|access|auth)/i.test(method);
}
