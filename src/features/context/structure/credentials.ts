/** How names, routes and code show that they are about authentication. */
import type { Route } from "../../../graph/model.ts";

const AUTHENTICATION =
  /\b(?:o?auth[nz]?|(?:un)?authenticat\w+|(?:un)?authori[sz]\w+|log ?[io]n|logged in|sign ?in|signed in|jwt|oidc|saml|sso)\b/;
const ACCESS = /\b(?:permissions?|roles?|superuser|sudo|staff only|current user|require (?:admin|user))\b/;
const OTHER_GUARD = /\b(?:limit(?:er)?|throttl\w+|cors)\b/;
const MIDDLEWARE = /\b(?:middlewares?|filters?|interceptors?)\b/;
const CLIENT = /\b(?:client|integrations?)\b/;
export const CREDENTIALS = /\b(?:password|credentials?|api ?key|bearer|authenticate)\b/;
const SUBJECTS = [
  /\b(?:o?auth[nz]?|authenticat\w+)\b/,
  /\b(?:(?:un)?authori[sz]\w+|unauthenticated|forbidden|40[13])\b/,
  /\b(?:log ?in|logged in|sign ?in)\b/,
  /\b(?:jwt|bearer|claims?)\b/,
  /\b(?:password|bcrypt|credentials?)\b/,
  /\btokens?\b/,
  /\bapi ?key\b/,
  /\b(?:cookies?|sessions?)\b/,
];

const LOGS_IN = /\b(?:log ?[io]n|sign ?in|authenticate)\b/;
const LOGS_OUT = /\b(?:log ?out|sign ?out)\b/;
const ISSUES = /\/(?:[a-z]+[-_]?)?(?:sessions?|tokens?)\/?$/i;
/** `{?}` is no parameter, but a prefix that the source does not tell. */
const PARAMETER = /\{(?!\?)/;
const UNDER_AUTH = /\/(?:o?auth2?|oidc|saml2?|sso)(?:\/|$)/i;
const ON_THE_SIDE =
  /\b(?:forgot|reset|recover\w*|regist\w+|sign ?up|confirm|invite|test|verif\w+ email|verification|new password|sent|migrat\w+)\b/;

/** In lower case, with spaces between its words. */
export function spelled(text: string): string {
  return text
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1$3 $2$4")
    .replace(/(\p{L})(\d)/gu, "$1 $2")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()
    .toLowerCase();
}

export function isNamedForIt(name: string): boolean {
  return AUTHENTICATION.test(spelled(name));
}

export function isNamedForLogin(name: string): boolean {
  return LOGS_IN.test(spelled(name));
}

export function isNamedForAccess(name: string): boolean {
  return ACCESS.test(spelled(name));
}

/** A limit on attempts and a list of allowed headers speak of credentials, and check nobody. */
export function isOtherGuard(name: string): boolean {
  return OTHER_GUARD.test(spelled(name));
}

/** It is run on every name of a repository, so it does not spell them out. */
export function isNamedForChecking(name: string): boolean {
  return /authenticate(?!d)|(?:password|credentials)_?log_?in|log_?in_?with/i.test(name);
}

export function isMiddleware(path: string): boolean {
  return MIDDLEWARE.test(spelled(path));
}

/** It logs in to some other service. */
export function isOfAClient(name: string): boolean {
  return CLIENT.test(spelled(name));
}

/** Signing up and recovering a password speak of credentials too, but let nobody in. */
export function isOnTheSide(name: string): boolean {
  return ON_THE_SIDE.test(spelled(name));
}

/** How many different subjects of authentication some code speaks of. */
export function subjectsIn(code: string): number {
  const text = spelled(code);
  return SUBJECTS.filter((subject) => subject.test(text)).length;
}

/** From 0 to 1: how surely it is the route that takes credentials. The plainest address is the usual way in. */
export function loginWeightOf({ method, path }: Route, handler: string): number {
  const address = spelled(path.replace(/\{[^}]*\}/g, "").replace(/\/(?:api|v\d+)(?=\/)/g, ""));
  const words = `${address} ${spelled(handler)}`;
  const takes = method === "POST" || method === "ANY" || method === "RPC";
  const isIssuing = takes && ISSUES.test(path) && !PARAMETER.test(path);
  const kind = LOGS_OUT.test(words)
    ? 0.5
    : LOGS_IN.test(words)
      ? 1
      : isIssuing
        ? 0.8
        : UNDER_AUTH.test(path)
          ? 0.55
          : 0;
  return isOnTheSide(words) ? 0 : kind * (takes ? 1 : 0.6) * 0.95 ** (address.split(" ").length - 1);
}
