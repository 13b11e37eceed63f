import { lastSegment } from "../../graph/ids.ts";
import type { Value } from "./value.ts";

const VERB = /^(?:method_?)?(get|post|put|patch|delete|head|options|trace)$/i;

/** HTTP methods, given as strings or as constants of a library such as `HttpMethod.GET`. */
export function verbsOf(value: Value): string[] {
  return value
    .items()
    .flatMap((item) => item.options())
    .map((item) => item.literal ?? VERB.exec(lastSegment(item.name))?.[1] ?? "{?}");
}
