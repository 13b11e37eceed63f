/** The templates that code renders, by name or by convention. */
import { preferring } from "../../../base/collections.ts";
import { baseName, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Declaration } from "../../../syntax/facts/facts.ts";
import type { Call } from "../../wiring/call.ts";
import type { CallRule, Run } from "../../wiring/rules.ts";
import { hasHole, text, type Value } from "../../wiring/value.ts";
import { applicationAround } from "../application.ts";
import { plural, underscored } from "../inflections.ts";
import { MAILER } from "./jobs.ts";
import { blockOf, classAround, descendsFrom, isInherited, isSymbol, lineageOf, optionsOf } from "./ruby.ts";

const LENDERS = /^(?:\w*Controller(?:::Base)?|renderer|controller|helpers|view_context|view)$/;
const COLLECTOR = "ActionController.Collector";
const FORMAT = "<format>";
const TAG_BUILDER = "Turbo.Streams.TagBuilder";

const render: CallRule = (call, run) => {
  const lender = call.receiver.source.label ?? "";
  if (call.hasReceiver ? !LENDERS.test(lender) : !isInherited(call) && !classAround(run.place)) return;
  const options = optionsOf(call);
  const inAction = call.hasReceiver
    ? !/^(?:helpers|view)/.test(lender)
    : /(?:^|\/)app\/(?:controllers|mailers)\//.test(run.path);
  const [given] = call.args.filter((each) => each.peek()?.kind !== "collection");
  const formats = (options.get("formats") ?? call.receiver.object?.fields.get(FORMAT))?.texts();
  const link = (value: Value | undefined, spell: (name: string) => string = (name) => name): void => {
    for (const name of value?.texts() ?? []) linkAll(run, templatesNamed(run, spell(name), foldersAt(run), formats));
  };
  link(options.get("template"));
  link(options.get("action"));
  link(options.get("partial"), partial);
  link(options.get("spacer_template"), partial);
  const isPartial = options.has("partial") || (!inAction && blockOf(call) !== undefined);
  link(options.get("layout"), isPartial ? partial : layout);
  if (given?.declaration) linkAll(run, templatesOfObject(run, given.declaration));
  else link(given, inAction ? undefined : partial);
};

export const RENDER_RULES: Readonly<Record<string, CallRule>> = {
  "*.{render,render_to_string}": render,
  "*.respond_to"(call, run) {
    const block = blockOf(call);
    return block && !call.hasReceiver
      ? run.invoke(block, [run.make(COLLECTOR, { controller: call.receiver })])
      : undefined;
  },
  // In `format.js { render :new }` the controller knows its format.
  [`${COLLECTOR}.*`](call, run) {
    const block = blockOf(call);
    const fields = Object.fromEntries(call.receiver.field("controller").object?.fields ?? []);
    if (block)
      run.invoke(block, [], {
        self: run.make("ActionController.Responding", { ...fields, [FORMAT]: text(call.word) }),
      });
  },
  "*.turbo_stream": (call, run) => (isInherited(call) ? run.make(TAG_BUILDER) : undefined),
  [`${TAG_BUILDER}.*`]: linkPartial,
  "*.broadcast_{append,prepend,replace,update,render}{,_to,_later,_later_to}": linkPartial,
  "*.mail"(call, run) {
    const options = optionsOf(call);
    if (!isRenamed(call)) return;
    const folders = options.get("template_path")?.texts() ?? foldersAt(run);
    for (const name of options.get("template_name")?.texts() ?? [run.place.name])
      linkAll(run, templatesNamed(run, name, folders));
  },
};

/** An action renders the template of its own name, within the layout of its controller's. */
export function linkByConvention(type: Declaration, run: Run): void {
  const own = type.kind === "class" && !run.isTest ? folderFor(run, type) : undefined;
  if (own === undefined) return;
  const methods = run.membersOf(type).filter(({ kind, static: isStatic }) => kind === "method" && !isStatic);
  for (const method of new Map(methods.reverse().map((each) => [each.name, each])).values()) {
    const isAction = method.visibility === "public" && !method.hidden;
    const files = isAction
      ? templatesNamed(run, method.name, method.parent === type ? foldersOf(run, type) : [own])
      : [];
    for (const file of files) run.link("renders", { file }, { from: method, site: run.siteOf(method) });
  }
  const stated = run.callsInBodyOf(type).findLast(({ word }) => word === "layout");
  // A symbol names a method, which gives the layout's name.
  const chosen =
    stated && isSymbol(stated.arg(0))
      ? run.invoke(run.member(run.instanceOf(type), stated.arg(0).text))
      : stated?.arg(0);
  for (const name of chosen?.texts() ?? [own])
    for (const file of templatesNamed(run, layout(name), [])) run.link("renders", { file }, { site: stated?.site });
}

export function templatesOfAction(run: Run, controller: Declaration, action: string): RepoPath[] {
  return templatesNamed(run, action, foldersOf(run, controller));
}

function isRenamed(call: Call): boolean {
  return !call.hasReceiver && ["template_name", "template_path"].some((key) => optionsOf(call).has(key));
}

function linkPartial(call: Call, run: Run): void {
  for (const name of call.option("partial").texts()) linkAll(run, templatesNamed(run, partial(name), foldersAt(run)));
}

function linkAll(run: Run, files: readonly RepoPath[]): void {
  for (const file of files) run.link("renders", { file });
}

function partial(name: string): string {
  return name.replace(/[^/]*$/, "_$&");
}

function layout(name: string): string {
  return /(?:^|\/)layouts\//.test(name) ? name : `layouts/${name}`;
}

/** A record has a partial named after its class. A component's template lies beside its class. */
function templatesOfObject(run: Run, type: Declaration): RepoPath[] {
  if (descendsFrom(run, type, /^ActiveRecord\.Base$/)) {
    const name = underscored(run.qualifiedNameOf(type));
    return templatesNamed(run, `${plural(name)}/_${baseName(name)}`, []);
  }
  const { path } = run.siteOf(type);
  const stem = path.slice(0, -".rb".length) as RepoPath;
  const folders = descendsFrom(run, type, /^ViewComponent\.Base$/) ? [folderOf(path), stem] : [];
  return folders.flatMap((folder) =>
    filesCalled(run, folder, baseName(stem)).filter((file) => !/\.(?:rb|yml|[jt]s|s?css)$/.test(file)),
  );
}

/** Where a name without a folder is sought. */
function foldersAt(run: Run): string[] {
  const type = classAround(run.place);
  if (type) return foldersOf(run, type);
  const own = /(?:^|\/)app\/views\/(.+)\/[^/]+$/.exec(run.path)?.[1];
  return own ? [own, "application"] : ["application"];
}

function foldersOf(run: Run, type: Declaration): string[] {
  return lineageOf(run, type).flatMap((each) => folderFor(run, each) ?? []);
}

/** Of a controller or mailer. Its path tells how it spells an acronym. */
function folderFor(run: Run, type: Declaration): string | undefined {
  if (!type.name.endsWith("Controller") && !descendsFrom(run, type, MAILER)) return undefined;
  const name = underscored(run.qualifiedNameOf(type));
  const spelt = /(?:^|\/)app\/[^/]+\/(.+)\.rb$/.exec(run.siteOf(type).path)?.[1];
  return (spelt?.replaceAll("_", "") === name.replaceAll("_", "") ? spelt : name).replace(/_controller$/, "");
}

/** In each format, from the first folder that has any. A template renders others of its own format, if there are some. */
function templatesNamed(run: Run, name: string, folders: readonly string[], formats?: readonly string[]): RepoPath[] {
  const root = hasHole(name) ? undefined : applicationAround(run.project, run.path);
  if (root === undefined) return [];
  const paths = name.includes("/") ? [name.replace(/^\//, "")] : folders.map((folder) => `${folder}/${name}`);
  const found = paths
    .flatMap((path) => joinPath(root, "app/views", path) ?? [])
    .map((path) => filesCalled(run, folderOf(path), baseName(path)))
    .find(({ length }) => length > 0);
  const wanted = formats ?? baseName(run.path).split(".").slice(1, -1);
  return [...preferring(found ?? [], (file) => wanted.some((format) => baseName(file).includes(`.${format}.`)))];
}

function filesCalled({ project }: Run, folder: RepoPath, name: string): RepoPath[] {
  return project.filesIn(folder).filter((file) => `${baseName(file)}.`.startsWith(`${name}.`));
}
