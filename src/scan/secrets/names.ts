/** Judges whether a name, such as `DB_PASSWORD` or `stripe.apiKey`, is that of a secret. */

export interface SecretName {
  /** In lower case. */
  readonly words: readonly string[];
  /** A `doubtful` name, such as `key`, holds a secret only when its value looks like one too. */
  readonly kind: "password" | "credential" | "doubtful";
}

/** Every secret-like name holds one of these. */
export const SECRET_STEM = /pass|pw|psw|secret|token|key|cred|auth|salt|pepper|psk|bearer|jwt/gi;

const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const PASSWORD = /(?:pass(?:word|wd|phrase|code|wort)|pswd|pwd)s?$|^(?:db|require|store|key|root|smtp)?(?:pass|pw)$/;
const CREDENTIAL = /secret$|^(?:api|secret|access|private|auth|master|app|account|signing)keys?$|^masterauth$|^psk$/;
const DOUBTFUL = /^(?:secrets|tokens|credentials?|creds|auth|authorization|salt|pepper|bearer|jwt)$/;

/** These end a name without changing what it holds: `PASSWORD_PROD`, `secret_key_base`. */
const NEUTRAL_ENDINGS = wordSet(`value val plain plaintext raw string str b base hex data hash fallbacks default old new
  confirmation prod production live dev development staging test local admin root db primary secondary`);
/** These make it the name of something else: `password_file`, `tokenType`. */
const OTHER_ENDINGS =
  wordSet(`file filename path dir url uri endpoint name id ids field label placeholder hint help title
  text message msg error description desc length len size policy regex re pattern format type kind class header param
  env var ref arn algorithm alg encoder provider prefix suffix alias icon version expiry expires ttl timeout lifetime
  stdin chars characters alphabet template view route selector method mode scope user username email host`);
/** These start the name of a constant that names a setting, or of a question: `PARAM_PASSWORD`, `hasSecret`. */
const OTHER_STARTS = wordSet(`param field env header pref extra attr column col prop property opt option arg flag
  label msg err error is has no ask show hide forgot use prompt require allow enable`);

const SECRET_KEYS = wordSet(`api secret private access signing sign encryption encrypt decryption crypto cipher
  master auth app application client consumer license licence account shared hmac aes jwt subscription service admin ssh
  deploy webhook validation`);
const PLAIN_KEYS = wordSet(
  "public pub publishable site primary foreign cache sort partition idempotency lock row host",
);
/** Lexers, models and dependency injection have tokens too. */
const PLAIN_TOKENS =
  wordSet(`next prev previous start end open close first last current expected eos bos pad unk sep cls
  mask stop page continuation cancellation injection design color operator keyword comment punctuation`);
const PLAIN_PASSES = wordSet("proxy fastcgi uwsgi scgi grpc first second render compiler must should will by on");
/** These secrets are objects in Kubernetes, and the value is the object's name. */
const NAMED_SECRETS = wordSet("existing pull tls");

export function secretNameOf(name: string): SecretName | undefined {
  const words = wordsOf(name);
  // Vault's `secret_id` is a password.
  if (OTHER_ENDINGS.has(words.at(-1) ?? "") && words.slice(-2).join() !== "secret,id") return undefined;
  const last = words.findLastIndex((word) => !NEUTRAL_ENDINGS.has(word));
  const kind = kindAt(words, last);
  if (kind === undefined) {
    const isMentioned = words.some((_, at) => (kindAt(words, at) ?? "doubtful") !== "doubtful");
    return isMentioned ? { words, kind: "doubtful" } : undefined;
  }
  const [first = ""] = wordsOf(name.slice(name.lastIndexOf(".") + 1));
  return { words, kind: OTHER_STARTS.has(first) ? "doubtful" : kind };
}

export function doubted(name: SecretName): SecretName {
  return { ...name, kind: "doubtful" };
}

export function wordsOf(text: string): string[] {
  return text.match(WORD)?.map((word) => word.toLowerCase()) ?? [];
}

function kindAt(words: readonly string[], at: number): SecretName["kind"] | undefined {
  const [word = "", before = ""] = [words[at], words[at - 1]];
  if (PASSWORD.test(word)) return word === "pass" && PLAIN_PASSES.has(before) ? undefined : "password";
  if (CREDENTIAL.test(word)) return NAMED_SECRETS.has(before) ? "doubtful" : "credential";
  if (word.endsWith("token")) return PLAIN_TOKENS.has(before) ? "doubtful" : "credential";
  if (word !== "key" && word !== "keys") return DOUBTFUL.test(word) ? "doubtful" : undefined;
  if (PLAIN_KEYS.has(before)) return undefined;
  return SECRET_KEYS.has(before) ? "credential" : "doubtful";
}

function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.match(/\S+/g));
}
