/** Recognises, by path alone, files whose purpose is to hold secrets. */
import { baseName } from "../base/paths.ts";

const ENVIRONMENT = /^\.env(rc)?([._-]|$)|\.env$|^\.(dev\.vars|flaskenv)/i;
/** `.env.ts` and `.env.d.ts` are code about the environment. */
const CODE = /\.([cm]?[jt]s|py|rb|go|rs)$/i;
const KEY = /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|snk)$|^id_(rsa|dsa|ecdsa|ed25519)[\w-]*$|^secring\.gpg$/i;
const CREDENTIALS =
  /(^|\/)([._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg)|\.aws\/credentials|\.docker\/config\.json|\.kube\/config)$|\.tfstate(\.backup)?$/i;

export function reasonToWithhold(path: string): string | undefined {
  const name = baseName(path);
  if (ENVIRONMENT.test(name) && !CODE.test(name)) return "environment file, which may hold secrets";
  if (KEY.test(name)) return "key file";
  return CREDENTIALS.test(path) ? "credentials file" : undefined;
}
