/**
 * Reads an OSV record into the little that is needed of it.
 *
 * Invariant: no text gets past this file unchecked. Prose is made plain, and a name of the wrong shape is dropped.
 */
import { ECOSYSTEMS, type Ecosystem } from "../../builds/lockfiles/resolution.ts";
import { entriesAt, listAt, stringAt, stringsAt, valueAt } from "../../builds/manifests/manifest.ts";
import { normalName } from "../../builds/systems/python/requirement.ts";
import { plainText } from "./plain-text.ts";

/** As it comes. Any other field may be missing or of another type. */
interface OsvRecord {
  readonly id: string;
}

export interface Advisory {
  readonly id: string;
  readonly aliases: readonly string[];
  readonly isWithdrawn: boolean;
  readonly summary: string;
  /** The database's own word for the severity. */
  readonly label: string | undefined;
  readonly affected: readonly Affected[];
}

export interface PackageName {
  readonly ecosystem: Ecosystem;
  readonly name: string;
}

export interface Affected extends PackageName {
  readonly versions: readonly string[];
  /** Without those of commits. */
  readonly ranges: readonly Range[];
  /** CVSS vectors: the entry's own, and the record's. */
  readonly vectors: readonly string[];
  readonly informational: string | undefined;
  /** For Go, the packages of the module that are affected. */
  readonly imports: readonly string[];
  /** Qualified, as the advisory writes them. */
  readonly functions: readonly string[];
}

export interface Range {
  readonly isSemver: boolean;
  readonly events: readonly RangeEvent[];
}

export interface RangeEvent {
  readonly kind: (typeof EVENT_KINDS)[number];
  readonly version: string;
}

/** In the order that breaks a tie. */
export const EVENT_KINDS = ["introduced", "last_affected", "fixed", "limit"] as const;

const ID = /^\w[\w.:-]{0,99}$/;
const CODE_NAME = /^[\w@$./:~-]{1,300}$/;

export function isAdvisoryId(text: string | undefined): text is string {
  return ID.test(text ?? "");
}

export function isRecord(value: unknown): value is OsvRecord {
  return isAdvisoryId(stringAt(value, "id")) && Array.isArray(valueAt(value, "affected") ?? []);
}

export function readRecord(record: OsvRecord): Advisory {
  const details = stringAt(record, "details")?.replace(/^#.*/gm, "") ?? "";
  return {
    id: record.id,
    aliases: stringsAt(record, "aliases").filter(isAdvisoryId),
    isWithdrawn: Boolean(valueAt(record, "withdrawn")),
    summary: plainText(stringAt(record, "summary") || details),
    label: stringAt(record, "database_specific", "severity"),
    affected: listAt(record, "affected").flatMap((entry) => readAffected(entry, record) ?? []),
  };
}

/** The packages that a record names, which is far quicker to tell than reading it. */
export function packagesIn(record: OsvRecord): PackageName[] {
  return listAt(record, "affected").flatMap((entry) => packageOf(entry) ?? []);
}

export function packageKey({ ecosystem, name }: PackageName): string {
  return `${ecosystem} ${foldedName(ecosystem, name)}`;
}

/** To PyPI, `PyYAML` is `pyyaml` and `a_b` is `a-b`. Some others ignore case alone. */
export function foldedName(ecosystem: string | undefined, name: string): string {
  if (ecosystem === "PyPI") return normalName(name);
  return ecosystem === "NuGet" || ecosystem === "Packagist" || ecosystem === "SwiftURL" ? name.toLowerCase() : name;
}

function packageOf(entry: unknown): PackageName | undefined {
  const [written, name] = [stringAt(entry, "package", "ecosystem"), stringAt(entry, "package", "name")];
  const ecosystem = ECOSYSTEMS.find((known) => known === written?.split(":")[0]);
  if (!ecosystem || !name) return undefined;
  // The schema asks for a Swift package's whole URL, and most records leave out its ends.
  if (ecosystem === "SwiftURL") return { ecosystem, name: name.replace(/^https?:\/\/|\.git$/g, "") };
  return { ecosystem, name: ecosystem === "PyPI" ? normalName(name) : name };
}

function readAffected(entry: unknown, record: unknown): Affected | undefined {
  const named = packageOf(entry);
  if (!named) return undefined;
  const specific = valueAt(entry, "ecosystem_specific");
  const imports = listAt(specific, "imports");
  const functions = [
    ...imports.flatMap((each) => stringsAt(each, "symbols").map((symbol) => `${stringAt(each, "path")}.${symbol}`)),
    ...stringsAt(specific, "affects", "functions"),
    ...stringsAt(specific, "affected_functions"),
  ];
  const informational = stringAt(entry, "database_specific", "informational");
  return {
    ...named,
    versions: stringsAt(entry, "versions"),
    ranges: listAt(entry, "ranges")
      .filter((range) => stringAt(range, "type") !== "GIT")
      .map((range) => ({ isSemver: stringAt(range, "type") === "SEMVER", events: eventsIn(range) })),
    vectors: [entry, record].flatMap((owner) => listAt(owner, "severity").flatMap((each) => stringsAt(each, "score"))),
    informational: informational ? plainText(informational) : undefined,
    imports: imports.flatMap((each) => stringsAt(each, "path")).filter((path) => CODE_NAME.test(path)),
    functions: functions.filter((name) => CODE_NAME.test(name)),
  };
}

function eventsIn(range: unknown): RangeEvent[] {
  return listAt(range, "events")
    .flatMap((event) => entriesAt(event))
    .flatMap(([key, version]) => {
      const kind = EVENT_KINDS.find((known) => known === key);
      return kind ? { kind, version: typeof version === "string" ? version : "" } : [];
    });
}
