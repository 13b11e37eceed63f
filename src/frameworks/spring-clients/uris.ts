/** Addresses that are built step by step. */
import { withSettings } from "../spring/settings.ts";
import type { CallRule, Run } from "../wiring/rules.ts";
import { either, text, type Value } from "../wiring/value.ts";

const BUILDER = "org.springframework.web.util.UriComponentsBuilder";

export const URI_RULES: Readonly<Record<string, CallRule>> = {
  [`${BUILDER}.{fromUriString,fromHttpUrl,fromPath,fromUri}`]: (call, run) => builderOf(call.arg(0).texts(), run),
  [`${BUILDER}.{path,pathSegment}`]({ receiver, word, args }, run) {
    const end = args.map((each) => (word === "path" ? each.text : `/${each.text}`)).join("");
    return builderOf(
      urlsOf(receiver, run).map((url) => url + end),
      run,
    );
  },
  [`${BUILDER}.{query,queryParam,queryParams,queryParamIfPresent,build,buildAndExpand,encode,expand}`]: (call) =>
    call.receiver,
  [`${BUILDER}.{toUriString,toUri,toString}`]: ({ receiver }, run) =>
    either(urlsOf(receiver, run).map((url) => text(url))),
};

export function builderOf(urls: readonly string[], run: Run): Value {
  return run.make(BUILDER, { url: either(urls.map((url) => text(url))) });
}

export function urlsOf(value: Value, run: Run): string[] {
  const built = value.name === BUILDER ? value.field("url") : value;
  return built.isGiven ? built.texts().map((url) => withSettings(url, run)) : ["{?}"];
}
