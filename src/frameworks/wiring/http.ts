/** What the rules of many frameworks know about HTTP. */

/** For a key, as in `Router.${VERBS}`. */
export const VERBS = "{get,post,put,patch,delete,head,options}";

/** A string that starts like a path or an address. A file that has one may declare a route, or request one. */
export const PATH_CUE = /["'`}]\/[\w{$:<*"'`]|["'`]https?:\/\//;
