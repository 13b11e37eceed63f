/** Describes the indexed files in the terms of a `scan-result.json`. Its categories are not Portolan's roles. */

import { baseName, extensionOf } from "../../base/paths.ts";
import { importsByFile } from "../../graph/imports.ts";
import type { Session } from "../../session/operation.ts";
import type { Scan } from "./document.ts";

const LINE_FEED = 0x0a;

const INFRASTRUCTURE_NAME =
  /^(Dockerfile(\..*)?|\.dockerignore|docker-compose\..*|compose\.ya?ml|(M|m|GNUm)akefile|(Jenkins|Proc|Vagrant)file|\.gitlab-ci\.yml|.*\.k8s\.ya?ml)$/;
const INFRASTRUCTURE_PLACE = /^\.(github\/workflows|circleci)\/|(^|\/)(k8s|kubernetes)\//;

const CATEGORIES = byExtension({
  docs: "md mdx rst txt text",
  infra: "tf tfvars",
  data: "sql graphql gql proto prisma csv tsv",
  script: "sh bash zsh ps1 psm1 psd1 bat cmd",
  markup: "html htm css scss sass less",
  config: "yaml yml json jsonc toml xml xsl xsd plist cfg ini env properties csproj sln mod sum gradle sbt",
});

/** The languages that Portolan does not parse, and that do not go by their extension. */
const LANGUAGES = byExtension({
  scala: "sc sbt",
  shell: "sh bash zsh",
  powershell: "ps1 psm1 psd1",
  batch: "bat cmd",
  html: "htm",
  css: "scss sass less",
  markdown: "md mdx rst",
  yaml: "yml",
  xml: "xsl xsd plist",
  config: "cfg ini env",
  graphql: "gql",
  protobuf: "proto",
  csv: "tsv",
  terraform: "tf tfvars",
});
const LANGUAGE_IN_NAME = /^(Dockerfile)(?:\.|$)|^(?:GNU)?([Mm]akefile|(?:Jenkins|Proc|Vagrant)file)$/;

export function scanOf({ graph, snapshot, signal }: Session): Scan {
  const files = graph.files().map(({ path, language, lineCount }) => {
    signal?.throwIfAborted();
    const bytes = snapshot.read(path);
    return {
      path,
      language: language ?? languageOf(path),
      sizeLines: "skipped" in bytes ? lineCount : lineFeedsIn(bytes),
      fileCategory: categoryOf(path),
    };
  });
  return { files, imports: importsByFile(graph.importGroups()) };
}

export function categoryOf(path: string): string {
  if (INFRASTRUCTURE_NAME.test(baseName(path)) || INFRASTRUCTURE_PLACE.test(path)) return "infra";
  return CATEGORIES.get(bareExtensionOf(path)) ?? (/^\.env(\.|$)/.test(baseName(path)) ? "config" : "code");
}

function languageOf(path: string): string {
  const [, docker, other] = LANGUAGE_IN_NAME.exec(baseName(path)) ?? [];
  const extension = bareExtensionOf(path);
  return (docker ?? other)?.toLowerCase() ?? LANGUAGES.get(extension) ?? (extension || "unknown");
}

function bareExtensionOf(path: string): string {
  return extensionOf(path).slice(1).toLowerCase();
}

function lineFeedsIn(bytes: Uint8Array): number {
  let found = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) found++;
  return found;
}

function byExtension(lists: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  return new Map(Object.entries(lists).flatMap(([id, list]) => list.split(" ").map((extension) => [extension, id])));
}
