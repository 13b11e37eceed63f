/** Where the resources of an application are served. */

import { foldersAbove, nearest, pathIn } from "../../base/paths.ts";
import { parseXml, select, textAt } from "../../builds/manifests/xml.ts";
import { filesNamedInReach } from "../../builds/siblings/reach.ts";
import { applicationOf, settingOf } from "../spring/settings.ts";
import type { Run, WholeRoute } from "../wiring/rules.ts";

const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts"];
const SERVES_AT_ROOT = /io\.quarkus|spring-boot-starter-jersey/;
const SERVLET = /jersey|resteasy|cxf|\.ws\.rs\./i;

export function noteApplicationPath(path: string, run: Run): void {
  run.note(noteOf(run), path);
}

/** For `adjust`, which alone sees an `@ApplicationPath` in another file. */
export function tagsOf(run: Run): Record<string, string> {
  const root = settingOf(run, "quarkus.http.root-path", "server.servlet.context-path") ?? "";
  const configured =
    settingOf(run, "quarkus.rest.path", "quarkus.resteasy-reactive.path", "quarkus.resteasy.path") ??
    settingOf(run, "spring.jersey.application-path") ??
    servletPathOf(run);
  // Under other servers, code that is not followed says where the servlet is.
  const otherwise = isServedAtRoot(run) ? "" : "{?}";
  return { note: noteOf(run), root, otherwise, ...(configured !== undefined && { configured }) };
}

export function adjust(route: WholeRoute, notes: ReadonlyMap<string, readonly string[]>): WholeRoute[] {
  const { note = "", root, configured, otherwise } = route.tags;
  const bases = configured === undefined ? (notes.get(note) ?? [otherwise]) : [configured];
  return bases.map((base) => ({ ...route, path: `${root}/${base?.replace(/\/\*$/, "")}/${route.path}` }));
}

function noteOf(run: Run): string {
  return `application path ${applicationOf(run) ?? ""}`;
}

function isServedAtRoot({ path, project }: Run): boolean {
  return foldersAbove(path)
    .flatMap((folder) => BUILD_FILES.map((name) => pathIn(folder, name)))
    .some((file) => project.hasFile(file) && SERVES_AT_ROOT.test(project.text(file) ?? ""));
}

function servletPathOf({ path, project }: Run): string | undefined {
  const [file, rival] = nearest(path, filesNamedInReach(project, path, "web.xml"), (each) => each);
  const document = file && !rival ? parseXml(file, project.text(file) ?? "") : [];
  if (!Array.isArray(document)) return undefined;
  const names = select(document, "servlet")
    .filter((servlet) => SERVLET.test(textAt(servlet, "servlet-class") ?? textAt(servlet, "servlet-name") ?? ""))
    .map((servlet) => textAt(servlet, "servlet-name"));
  const mappings = select(document, "servlet-mapping");
  const mapping = mappings.find((each) => names.includes(textAt(each, "servlet-name")));
  return mapping && textAt(mapping, "url-pattern");
}
