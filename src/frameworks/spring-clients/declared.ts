/** Interfaces from which a client is generated: Feign's, and Spring's own HTTP interfaces. */
import type { Declaration } from "../../syntax/facts/facts.ts";
import { annotationsOn, combined, MAPPING_NAMES, mappingOf, SERVICE } from "../spring/annotations.ts";
import { withSettings } from "../spring/settings.ts";
import { hierarchyOf, methodsOf } from "../wiring/classes.ts";
import { addressesOf } from "../wiring/http.ts";
import type { Run } from "../wiring/rules.ts";

const FEIGN_CLIENT = "org.springframework.cloud.openfeign.FeignClient";
const REQUEST_LINE = "feign.RequestLine";

export const DECLARED_NAMES = [FEIGN_CLIENT, REQUEST_LINE, ...MAPPING_NAMES];

export function requestFromInterface(type: Declaration, run: Run): void {
  if (type.kind !== "interface") return;
  const client = annotationsOn(type, run).find(({ name }) => name === FEIGN_CLIENT);
  const [url, prefix] = ["url", "path"].map((name) => withSettings(client?.option(name).text ?? "", run));
  const base = addressesOf(url ? url.replace(/^(?=[\w.-]+(?:[:/](?!\/)|$))/, "http://") : undefined, [prefix ?? ""])[0];
  for (const overrides of methodsOf(type, run)) {
    const [from] = overrides;
    if (!client && from.parent !== type) continue;
    const annotations = annotationsOn(from, run);
    const line = annotations.find(({ name }) => name === REQUEST_LINE);
    if (line) {
      const [method = "", path = ""] = line.arg(0, "value").text.split(/\s+/);
      run.request(method, addressesOf(base, [path]), { from, site: line.site });
    }
    const own =
      client || annotations.some(({ name }) => name.startsWith(SERVICE)) ? mappingOf(overrides, run) : undefined;
    if (!own) continue;
    const { methods, paths, site } = combined(mappingOf(hierarchyOf(type, run), run), own);
    run.request(methods.length > 0 ? methods : "GET", addressesOf(base, paths), { from, site });
  }
}
