/** Mix and rebar3. A dependency goes by the name of its application, which may not be that of its package. */
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import { lineFinder } from "../../../scan/text.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom, locked } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openText, UnreadableError } from "../formats.ts";
import type { Scope } from "../resolution.ts";
import { NUGET as SEMVER_LIKE } from "../version-orders.ts";
import { type Declarations, type Declared, inFolder, type Locked, OUTSIDE, type PlainFormat } from "./format.ts";
import { openTerms, type Term } from "./terms.ts";

const HEX = { ecosystem: "Hex", order: SEMVER_LIKE } as const;
const ERLANG_COMMENT = /%.*/y;
/** `{:name, "range", options}`, or one with a source among its options. */
const MIX_DEPENDENCY = /\{\s*:(\w+)\s*,\s*(?:"([~<>=\s]*\d[^"#]*)"|(?=[^{}]*\b(?:git|github|path):))([^{}]*)\}/g;

export const MIX: PlainFormat = {
  ...HEX,
  lockfile: "mix.lock",
  ...PLAIN.mix,
  readLock: readMixLock,
  readManifest: readMixScript,
};
export const REBAR: PlainFormat = {
  ...HEX,
  lockfile: "rebar.lock",
  ...PLAIN.rebar,
  readLock: readRebarLock,
  readManifest: readRebarConfig,
};

/** `%{"app": {:hex, :package, "version", "hash", [tools], [{:needed, …}], "repository", …}}` */
function readMixLock(project: Project, path: RepoPath): Locked[] {
  const [percent, map] = openTerms(project, path, /#.*/y);
  if (percent?.text !== "%" || map?.kind !== "{") throw notALockfile();
  const terms = map.items.filter(({ text }) => text !== ":" && text !== "=>");
  return terms.flatMap(({ text, evidence }, at): Locked | [] => {
    if (at % 2 > 0) return [];
    const [handle, [source, name, version, , , needs, repository] = []] = [
      text.replace(/:$/, ""),
      terms[at + 1]?.items,
    ];
    if (!handle || !source) throw new UnreadableError("expected a name and its lock", evidence.line);
    if (source.text !== ":hex") return { name: handle, ...fetchedFrom("git"), evidence };
    const isPublic = (repository?.text ?? "hexpm") === "hexpm";
    return {
      name: name?.text.slice(1) || handle,
      handle,
      ...(isPublic ? locked(version?.text) : fetchedFrom(`the repository ${repository?.text}`)),
      evidence,
      needs: needs?.items.map(({ items }) => items[0]?.text.slice(1) ?? ""),
    };
  });
}

function readMixScript(project: Project, path: RepoPath): Declarations {
  const text = openText(project, path).replace(/^[ \t]*#.*/gm, "");
  const lineAt = lineFinder(text);
  const declared = [...text.matchAll(MIX_DEPENDENCY)].flatMap(
    ({ 1: handle = "", 2: range, 3: options = "", index }): Declared | [] => {
      const folder = /\bpath:\s*"([^"]*)"/.exec(options)?.[1];
      if (/\b(path|in_umbrella):/.test(options) && !inFolder(folderOf(path), folder ?? ".").doubt) return [];
      const only = /\bonly:\s*(\[[^\]]*\]|[^,]+)/.exec(options)?.[1] ?? "prod";
      return {
        name: /\bhex:\s*:(\w+)/.exec(options)?.[1] ?? handle,
        handle,
        range,
        scope: !only.includes("prod") ? "test" : /\bruntime:\s*false/.test(options) ? "build" : "runtime",
        evidence: { path, line: lineAt(index) },
        source: folder ? OUTSIDE : /\bgit(hub)?:/.test(options) ? "git" : undefined,
      };
    },
  );
  return { declared, isScript: /\bdeps\b/.test(text), isMember: /\blockfile:\s*"\.\./.test(text) };
}

/** `[{<<"app">>, {pkg, <<"package">>, <<"version">>}, depth}]`, alone or after a version of the format. */
function readRebarLock(project: Project, path: RepoPath): Locked[] {
  const [first] = openTerms(project, path, ERLANG_COMMENT);
  const list = first?.kind === "{" ? first.items[1] : first;
  if (list?.kind !== "[") throw notALockfile();
  return list.items.map(({ items: [app, source, depth], evidence }) => {
    const [kind, name, version] = source?.items ?? [];
    if (!app?.text || !kind) throw new UnreadableError("expected a name and its lock", evidence.line);
    const found =
      kind.text === "pkg"
        ? { name: name?.text ?? app.text, ...locked(version?.text) }
        : { name: app.text, ...fetchedFrom(kind.text) };
    return { ...found, handle: app.text, evidence, isDirect: depth?.text === "0" };
  });
}

/** rebar3 locks neither plugins nor the dependencies of profiles. */
function readRebarConfig(project: Project, path: RepoPath): Declarations {
  const listAt = (terms: readonly Term[], key: RegExp): Term[] =>
    terms.flatMap(({ items: [name, list] }) => (key.test(name?.text ?? "") ? (list?.items ?? []) : []));
  const declare = (terms: readonly Term[], scope: Scope): Declared[] =>
    terms.map(({ text, items: [app, ...rest], evidence }) => {
      const [kind, name] = rest.find((term) => term.kind === "{")?.items ?? [];
      const [handle, isPackage] = [app?.text ?? text, (kind?.text ?? "pkg") === "pkg"];
      const range = isPackage ? rest.find((term) => term.kind === "string")?.text : undefined;
      const source = isPackage ? undefined : kind?.text;
      return {
        name: (isPackage && name?.text) || handle,
        handle,
        range,
        source,
        scope,
        evidence,
        isOptional: scope !== "runtime",
      };
    });
  const top = openTerms(project, path, ERLANG_COMMENT);
  const profiles = listAt(top, /^profiles$/).flatMap(({ items }) => items[1]?.items ?? []);
  return {
    declared: [
      ...declare(listAt(top, /^deps$/), "runtime"),
      ...declare(listAt(profiles, /^deps$/), "test"),
      ...declare(listAt([...top, ...profiles], /^(project_)?plugins$/), "build"),
    ],
    isMember: /(^|\/)(apps|lib)\/[^/]+\/rebar\.config$/.test(path),
  };
}
