/** What the HTTP clients of JavaScript have in common. */
import type { Call } from "./call.ts";
import type { Rules, Run, Texts } from "./rules.ts";
import { ABSENT, text, type Value } from "./value.ts";
import { verbsOf } from "./verbs.ts";

/** A banner may follow the description of an API. */
const BANNER_LENGTH = 10_000;

/** A page's own origin is that of the server, whatever its name. */
export const LOCATION: Rules["reads"] = {
  "{,window.,document.}location.origin": () => text("http://localhost"),
  "{,window.,document.}location.protocol": () => text("http:"),
  "{,window.,document.}location.{host,hostname}": () => text("localhost"),
};

/** For a call that takes an address or a `Request`, and then options. */
export function requestLikeFetch(run: Run, call: Call): void {
  const made = call.arg(0).object?.origin;
  const request = made?.name === "Request" ? made : call;
  run.request(methodIn(run, call.arg(1).isGiven ? call.arg(1) : request.arg(1)), request.arg(0));
}

/** Unknown where the options are, or may be spread from elsewhere. */
export function methodIn(run: Run, options: Value): Texts {
  const method = options.isGiven ? run.member(options, "method") : ABSENT;
  return method.options().flatMap((each) => (each.isGiven ? verbsOf(each) : "GET"));
}

/** The first that is given. */
export function firstOf(...values: readonly Value[]): Value {
  return values.find(({ isGiven }) => isGiven) ?? ABSENT;
}

/** A whole address needs no base. */
export function beneath(base: Value, url: Value): string[] {
  return url.texts().flatMap((path) => {
    if (!base.isGiven || /^(?:\w+:)?\/\//.test(path)) return path;
    return base
      .texts()
      .map((start) => (start === "" ? path : `${start.replace(/\/+$/, "")}/${path.replace(/^\/+/, "")}`));
  });
}

/** Whether the file at hand starts with a generator's banner, which proves what its calls do. */
export function hasBanner(run: Run, banners: readonly string[]): boolean {
  const start = run.project.text(run.path)?.slice(0, BANNER_LENGTH) ?? "";
  return banners.some((banner) => start.includes(banner));
}
