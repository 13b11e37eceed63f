/** What the rules of many frameworks know about HTTP. */

/** For a key, as in `Router.${VERBS}`. */
export const VERBS = "{get,post,put,patch,delete,head,options}";

/** A string that starts like a path or an address. A file that has one may declare a route, or request one. */
export const PATH_CUE = /["'`}]\/[\w{$:<*"'`]|["'`]https?:\/\//;

/** For a client that has a base, after which a path needs no slash: `api.get("items")`. */
export const CLIENT_CUE = new RegExp(
  `${PATH_CUE.source}|\\.(?:post|put|patch)[<(]|\\b(?:api|http|client|axios)\\w*\\.(?:get|delete)\\b`,
  "i",
);

/** Stands in a string for the address of a named route. `Run.request` understands it; to all else it is a hole. */
export function addressOfRoute(name: string): string {
  return `{?@${name}}`;
}

/** The route whose address a URL starts with, after any origin, and what is added to its path. */
export function routeNamedIn(url: string): { name: string; rest: string } | undefined {
  const [, name, rest = ""] = /^(?:https?:\/\/[^/?{]*|\{\?\w*\})?\{\?@([^{}]*)\}((?:\{\?|[^?#])*)/.exec(url) ?? [];
  return name === undefined ? undefined : { name, rest };
}

/** What a client asks for. A base that is not known is a hole, since it may hold a prefix or be another's host. */
export function addressesOf(base: string | undefined, urls: readonly string[]): string[] {
  const start = (base ?? "{?}").replace(/\/$/, "");
  return urls.map((url) => (/^[\w+]+:\/\//.test(url) ? url : `${start}/${url.replace(/^\//, "")}`));
}
