/** A string that starts like a path or an address. A lone slash is mostly a separator, unless more arguments follow it. */
export const GO_PATH_CUE = /["`](?:%[sv])?\/[\w{:*%]|\("\/",|"https?:\/\/(?:localhost|127\.|%|[\w-]+[:/"])/;

/** Routes are also added where the path is a constant, or starts with a word. */
export const GO_ROUTE_CUE = new RegExp(
  String.raw`${GO_PATH_CUE.source}|\.(?:Handle|HandleFunc|GET|POST|PUT|PATCH|DELETE|Mount)\(`,
);
