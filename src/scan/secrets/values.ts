/** Judges whether the value that a secret-like name is given is a secret, or only stands for one or speaks of one. */
import { type SecretName, secretNameOf, wordsOf } from "./names.ts";
import type { ScannedText } from "./source.ts";
import type { Span } from "./spans.ts";

const SHORTEST_PASSWORD = 3;
const SHORTEST_CREDENTIAL = 4;
const SHORTEST_RANDOM = 8;

/** `${NAME:-default}` in a shell, and `${name:default}` in Spring. */
const WITH_DEFAULT =
  /^(\$\{(?!(?:env|ssm|self|opt|cf|sys|vault|localEnv|input|param|var):)[\w.]+(?::[-=]?|-))(?!\?)(.+)\}$/;
const INTERPOLATION =
  /\{\{[^{}]*\}\}|\{%[^{}]*%\}|[$#%]\{[^{}]*\}|\{(?:\d?|[A-Za-z_][\w.[\]()'"]*(?<![A-Za-z]\d\d))(?:[!:][^{}]*)?\}|<%[^<>]*%>|<\?[^<>]*\?>|%\(\w+\)s|\\\(\w+\)|%[svq]\b|(?<!\$)\$[A-Z_][A-Z\d_]*\b/g;
/** Only some languages fill this in, and a password may be spelt with `$` for `s`. */
const LOWER_CASE_VARIABLE = /(?<![A-Za-z\d$])\$[A-Za-z_]+\b(?!\S{0,40}\d)/g;
const PLACEHOLDER =
  /^(?:\$\$?[({].*|\$\$[A-Z_]+|\{[{%].*|<[%?].*|\$\d|\$env:\w+|[:@?][A-Za-z_]*|--[a-z-]+|([%@!#]|__)[\w.-]+\1|<[^<>]+>|\[[A-Za-z_ -]+\]|\([a-z ]+\)|\w{0,8}[-_]?(?:[*•…]+|x{3,}|X{3,}|Y{3,}|\.{3})[-x*=]*|[a-z]{2,8}\d{0,2}[_:]|[^\p{L}\p{N}]+)$/u;
const INSTRUCTION = /^(?:(?:your|enter|insert|put|replace)[-_ ][a-z_ -]+|(?:change|replace)[-_ ]?(?:me|this))$/i;
const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|yes|off|n\/a|todo|unset|empty|auto|inherit|read|write|include|omit|same-origin|str|string|text|bytes|int|number|bool|boolean|object|function|any|hidden|hashed|encrypted|optional|redacted|masked|placeholder|enabled|disabled|(?:required|nullable|sometimes|bail)(?:\|.*)?)$/i;
const VERSION = /^(?:[\^~<>= ]*v?\d+(?:\.[\dx*]+)+(?:[-+ (].*)?|[\^~]\d+)$/;
const LOCATION =
  /^(?:[\w+.-]+:\/\/|(?:arn|env|file|classpath|vault|npm|workspace|catalog):|[A-Z]:\\|(?:~|\.\.?)\/|\/(?:[a-z\d_.:{}-]+(?:\/|$))+$|[\w./-]+\.(?:pem|key|crt|p12|jks|txt|json|ya?ml|html?|[jt]sx?|py|svg|png)$)/;
/** A qualified name, a package with its version, a pattern or a digest. */
const TECHNICAL = /^[a-z]+(?:\.[A-Za-z]\w*){2,}$|@\d+\.\d|^[[^(]|^sha\d+[-:]/;
/** What a highlighter calls a token. */
const SCOPE =
  /^(?:comment|constant|entity|keyword|markup|meta|source|storage|string|support|variable)(?:\.[a-z._-]+)?$/;
const SECRET_WORD = /pass(?:word|phrase)|secret|token|\bkey\b/i;
const COMPLAINT = /\b(?:invalid|incorrect|required|missing|expired|failed|cannot|must|please|enter|forgot|reset)\b/i;
const SMALL_WORD = /^[A-Z]|\b(?:the|your|to|for|of|no|not|with)\b/;

/** The part of a value that is secret, if any is. */
export function secretIn(value: Span, name: SecretName, source: ScannedText): Span[] {
  const text = source.text.slice(value.start, value.end);
  const [, opening] = WITH_DEFAULT.exec(text) ?? [];
  if (opening !== undefined) return secretIn({ start: value.start + opening.length, end: value.end - 1 }, name, source);
  return isSecret(text.trim(), name, source) ? [value] : [];
}

/** Whether it is more like a made-up password or key than like words. */
export function looksRandom(text: string): boolean {
  if (text.length < SHORTEST_RANDOM || !/[A-Za-z]/.test(text)) return false;
  if (/\s/.test(text)) return isNoise(text);
  const parts = text.split(/[-_.:/]+/);
  if (parts.length > 1 && parts.every((part) => /^(?:[A-Z]?[a-z]*|[A-Z]*)\d{0,4}$/.test(part)))
    return /\d/.test(text) && /secret|passw/i.test(text);
  if (/\d/.test(text)) return true;
  const changesOfCase = text.match(/[a-z][A-Z]/g)?.length ?? 0;
  return text.length >= 16 && changesOfCase > text.length / 6;
}

/** Drawn from all printable characters, the space among them. */
function isNoise(text: string): boolean {
  return text.length >= 32 && /\d/.test(text) && !/[a-z]{6}/.test(text) && new Set(text.match(/[^\w\s]/g)).size >= 10;
}

function isSecret(text: string, name: SecretName, { syntax, mayHoldLabels, hasVariables }: ScannedText): boolean {
  if (text.length < (name.kind === "password" ? SHORTEST_PASSWORD : SHORTEST_CREDENTIAL)) return false;
  if ([PLACEHOLDER, INSTRUCTION, KEYWORD, VERSION, LOCATION].some((pattern) => pattern.test(text))) return false;
  const literal = text.replace(INTERPOLATION, "").replace(LOWER_CASE_VARIABLE, hasVariables ? "" : "$&");
  if (literal !== text) return looksRandom(literal.replace(/^(?:Bearer|Basic|Token) /i, ""));
  if (refersToSecret(text)) return false;
  // In code a constant often spells a field's name. In settings, `password: password` is just a weak password.
  if ((mayHoldLabels || (syntax !== "settings" && syntax !== "shell")) && repeatsName(text, name)) return false;
  if (name.words.join() === "token" && SCOPE.test(text)) return false;
  if (name.kind === "doubtful") return isNoise(text) || (looksRandom(text) && !TECHNICAL.test(text));
  return !isMessage(text) && !(mayHoldLabels && isLabel(text));
}

/** As in `token = "GITHUB_TOKEN"` and `password = "spring.datasource.password"`. */
function refersToSecret(text: string): boolean {
  return /^[A-Z]+\d?(?:_[A-Z]+)+$|^[A-Za-z_]+(?:[./#][A-Za-z_-]+)+$|^X-[A-Za-z-]+$/.test(text) && !!secretNameOf(text);
}

function repeatsName(text: string, { words }: SecretName): boolean {
  if (!/^[A-Za-z_.: -]+$/.test(text) || !secretNameOf(text)) return false;
  const own = wordsOf(text);
  return own.every((word) => words.includes(word)) || own.join("") === words.join("");
}

/** A passphrase has spaces too, so it takes more than those. */
function isMessage(text: string): boolean {
  // The code of an error, such as `incorrectPassword`.
  if (/^[a-z]+(?:[A-Z][a-z]+)+$/.test(text)) return COMPLAINT.test(wordsOf(text).join(" "));
  if (!/\S \S/.test(text) || /\n/.test(text)) return false;
  return /[.:?…]$/.test(text) || COMPLAINT.test(text) || (SECRET_WORD.test(text) && SMALL_WORD.test(text));
}

function isLabel(text: string): boolean {
  return /\s|^\p{Lu}(?:\p{Ll}+|\p{L}+-\p{L}+):?$/u.test(text) || (!/\d/.test(text) && /\P{ASCII}/u.test(text));
}
