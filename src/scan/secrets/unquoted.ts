/** Finds the value that a name is given without quotes: in settings files, shell commands and connection strings. */
import type { Mention } from "./mention.ts";
import { doubted, type SecretName, secretNameOf } from "./names.ts";
import type { ScannedText } from "./source.ts";
import { endOfMatch, matchAt, type Span, spanAt } from "./spans.ts";
import { secretIn } from "./values.ts";
import { blockAfter, scalarAt } from "./yaml.ts";

/** What may stand before a key at the start of a line, which may be commented out. */
const LINE_START = /^[\s#;>/*-]*(?:["']?|(?:\w+[ :/\\]){1,3}|[\w.-]+\[\w*\]\.?)$/;
/** What stands before a key in YAML's `{a: 1, b: 2}`. */
const IN_FLOW = /[{,]\s*["']?$/;
/** The value of a flag, in a list of arguments in YAML. */
const NEXT_ITEM = /\n *- +(\S+)/y;
const SEPARATOR = /["']?[ \t]*(?::=|\?=|=|:)[ \t]*/y;
/** `ENV NAME value` in a Dockerfile, and the like. */
const DECLARED = /^\s*(?:ENV|setenv|SetEnv|set(?: -\w+)*)\s+$/;
const LAST_WORD = /[ \t]+([^\s"'{;]+);?[ \t]*(?=\n|$)/y;
const INTERPOLATED = String.raw`\$\{[^}\n]{0,100}\}|\{\{[^}\n]{0,100}\}\}|\$\([^)\n]{0,100}\)|<[^/>\n]{0,100}>|\([a-z]+\)`;
/** Only encoded data runs on past 200 characters. With no bound, a line of many names would take quadratic time. */
const ENCODED = String.raw`[\w+/.-]*={0,2}`;
const WORD = new RegExp(String.raw`(?:${INTERPOLATED}|(?!<\/)[^\s"'\`\\]){1,200}${ENCODED}`, "y");
const QUERY_VALUE = new RegExp(String.raw`(?:${INTERPOLATED}|[^\s"'\`\\&<>)]){1,200}${ENCODED}`, "y");
const CONNECTION_VALUE = new RegExp(String.raw`\{[^}\n]{0,200}\}(?=;)|[^;\n"'\`\\<]{1,200}${ENCODED}`, "y");
const HEADER_VALUE = /[^"'\n\\]+/y;
/** A call, an index or a member, as a script inside a settings file has them. */
const EXPRESSION =
  /^(?:await |new )?(?![A-Z]\w*\d)[\w.:$>-]+[([].*[)\]][;,]?$|^(?:var|local|data|process|self|this|config|settings|args|env)\.\w/;

export function unquotedValues(mention: Mention, source: ScannedText): Span[] {
  const { text, syntax } = source;
  const { before, end, quote, written } = mention;
  if (/\$\{$/.test(before)) return defaultOfVariable(mention, source);
  if (before.endsWith("$")) return [];
  if (written.startsWith("--") && text[end] === " ") return argumentOfFlag(mention, source);
  const nextItem = written.startsWith("--") && /- $/.test(before) ? matchAt(NEXT_ITEM, text, end)?.[1] : undefined;
  if (nextItem)
    return secretIn(unquoted(spanAt(NEXT_ITEM.lastIndex - nextItem.length, nextItem), text), mention.name, source);
  const isKey = LINE_START.test(before) && !/^--|^-D/.test(written) && (!quote || text[end] === quote);
  const isSettings = syntax === "settings";
  // A word before the name, as in `-e NAME=value`, makes the line a command.
  if (text[end] === "=" && !(isKey && isSettings && !/\w $/.test(before))) return inlineValue(mention, source);

  const start = endOfMatch(SEPARATOR, text, end);
  if (start === undefined) {
    const isDirective = isSettings ? /^\s*$/.test(before) : syntax === "shell" && DECLARED.test(before);
    const word = isDirective ? matchAt(LAST_WORD, text, end) : null;
    return word?.[1] ? judged(spanAt(end + word[0].indexOf(word[1]), word[1]), mention.name, source) : [];
  }
  if (isSettings && (isKey || (IN_FLOW.test(before) && text.slice(end, start).includes(":"))))
    return settingAt(start, mention, source);
  if (syntax === "shell" && isKey) return judged(restOfLine(text, start), mention.name, source);
  if (/(?:-H|--header) \\?["']$/.test(before)) return judged(wordAt(HEADER_VALUE, text, start), mention.name, source);
  if (syntax === "fragment") return [];
  const isWritten = quote !== undefined && text[end] !== quote;
  if (syntax === "code" && !isWritten && !mention.isInBlock && !/^\s*(?:#|\/\/|\/?\*|--) /.test(before)) return [];
  // Amid code or prose, the name may be one word of a sentence.
  const word = wordAt(WORD, text, start);
  const isAlone = syntax === "prose" && isKey && restOfLine(text, start).end === word.end;
  const value = text.slice(word.start, word.end);
  if (isAlone ? /[,;{([]$/.test(value) : !/\d/.test(value) || /\}\]|\)\{/.test(value)) return [];
  return judged(
    withoutPunctuation(word, text),
    isAlone || mention.name.kind === "password" ? mention.name : doubted(mention.name),
    source,
  );
}

/** For a value that the syntax does not mark as a string. */
export function judged(value: Span, name: SecretName, source: ScannedText): Span[] {
  const text = source.text.slice(value.start, value.end);
  if (/^["'`]|^\\["']/.test(text) || EXPRESSION.test(text)) return [];
  return secretIn(value, name, source);
}

/** The value of a key, on its line or on those below. */
function settingAt(start: number, { name, before }: Mention, source: ScannedText): Span[] {
  const { text } = source;
  if (!/:[ \t]*$/.test(text.slice(start - 8, start))) return judged(restOfLine(text, start), name, source);
  const scalar = scalarAt(text, start, IN_FLOW.test(before) ? "flow" : "block");
  if (scalar) return judged(scalar, name, source);
  const isList = name.words.at(-1)?.endsWith("s");
  return blockAfter(text, start).flatMap((line) => {
    const [opening = "", item, key] = matchAt(/(- +)?(["']?[\w.-]+["']?:(?:[ \t]+|(?=\n)))?/y, text, line.start) ?? [];
    const value = scalarAt(text, line.start + opening.length, "block");
    if (!value || (key && !secretNameOf(`secret_${key}`)) || (item && !isList)) return [];
    const isOwn = key ? /^(?:value|default):/i.test(key) || (isList && name.kind === "password") : true;
    return secretIn(unquoted(value, text), isOwn ? name : doubted(name), source);
  });
}

/** `name=value`, with no spaces. In code that may as well be a keyword argument. */
function inlineValue(mention: Mention, source: ScannedText): Span[] {
  const { text, syntax } = source;
  const { before, end, quote, written, name } = mention;
  if (/[=>~]/.test(text[end + 1] ?? "")) return [];
  const isInQuery = /\S(?:[?&]|&amp;)$/.test(before);
  const isConnection =
    /=[^=;]*; ?[\w ]*$/.test(before) || endOfMatch(/[^;\s"']{0,200}; ?[\w ]{1,40}=/y, text, end + 1) !== undefined;
  const pattern = isInQuery ? QUERY_VALUE : isConnection && syntax !== "shell" ? CONNECTION_VALUE : WORD;
  const value = wordAt(pattern, text, end + 1);
  const word = text.slice(value.start, value.end);
  const isArgument = /[(,]\s*$/.test(before) || /[,)]$|\):$/.test(word);
  const isText =
    quote !== undefined ||
    isInQuery ||
    /^-/.test(written) ||
    syntax === "settings" ||
    syntax === "shell" ||
    (!isArgument && (syntax === "prose" || isConnection || isEnvironment(mention, word)));
  if (!isText) return [];
  const found = judged(pattern === WORD ? withoutPunctuation(value, text) : value, name, source);
  // `{…}` quotes a value in ODBC, and is an interpolation elsewhere.
  return found.length === 0 && /^\{.*;.*\}$/.test(word) ? [value] : found;
}

/** As in `PGPASSWORD=… psql` and `host=db password=…`, unless the value is another such name. */
function isEnvironment({ written, before }: Mention, value: string): boolean {
  if (/^[\w.]+$/.test(value) && !/\d/.test(value) && secretNameOf(value)) return false;
  return /^[A-Z\d_]+$/.test(written) || /\w=[^\s,]+ $/.test(before);
}

/** `${NAME:-default}` in a shell, and `${name:default}` in Spring. */
function defaultOfVariable({ end, name }: Mention, source: ScannedText): Span[] {
  const [, operator = "", value] = matchAt(/(:[-=]?|=)(?![?+])([^{}\n]{1,2000})\}/y, source.text, end) ?? [];
  return value === undefined ? [] : secretIn(unquoted(spanAt(end + operator.length, value), source.text), name, source);
}

/** Outside a script, what follows `--token` may be the rest of a sentence about it. */
function argumentOfFlag({ end, name }: Mention, source: ScannedText): Span[] {
  const { text, syntax } = source;
  const value = wordAt(WORD, text, end + 1);
  const word = text.slice(value.start, value.end);
  if (/^[-<>|&]|^[A-Z_]+$|^\w+=[^=]/.test(word)) return [];
  const endsThere = endOfMatch(/ +-| *\\?(?:["'\n]|$)/y, text, value.end) !== undefined;
  return syntax === "shell" || /\d/.test(word) || (endsThere && !/[.,:;)]$/.test(word))
    ? judged(withoutPunctuation(value, text), name, source)
    : [];
}

function wordAt(pattern: RegExp, text: string, start: number): Span {
  return { start, end: endOfMatch(pattern, text, start) ?? start };
}

/** A backslash carries a value of a properties file on to the next line. */
function restOfLine(text: string, start: number): Span {
  return spanAt(
    start,
    (matchAt(/(?:[^\n\\]|\\.){0,20000}/sy, text, start)?.[0] ?? "").replace(/ +[#;] .*/, "").trimEnd(),
  );
}

function withoutPunctuation({ start, end }: Span, text: string): Span {
  const word = text.slice(start, end);
  return /[([].*[)\]]$/.test(word) ? { start, end } : spanAt(start, word.replace(/[,;.)\]]{1,3}$/, ""));
}

function unquoted(value: Span, text: string): Span {
  const isQuoted = /["']/.test(text[value.start] ?? "") && text[value.start] === text[value.end - 1];
  return isQuoted ? { start: value.start + 1, end: value.end - 1 } : value;
}
