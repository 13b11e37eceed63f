/** Describes the packages whose code ships in `dist/`. Bundling hides them from `npm ls` and `npm audit`. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Takes the paths of the shipped files, from the project's root. Gives each version of a package once, in order. */
export function packagesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const byUrl = new Map([...folders].map(packageIn).map((found) => [found.purl, found]));
  return [...byUrl.keys()].sort().map((purl) => byUrl.get(purl));
}

export function licenceNotices(packages) {
  const heading = "Portolan's package holds code from the packages below.\n";
  return [heading, ...packages.map(noticeOf)].join(`\n${"-".repeat(80)}\n\n`);
}

/** In CycloneDX 1.5. It has no time or serial number, so that a build can be repeated byte for byte. */
export function billOfMaterials(packages) {
  const componentOf = ({ name, version, license, purl }, type) => ({
    type,
    "bom-ref": purl,
    name,
    version,
    purl,
    licenses: license && [{ expression: license }],
  });
  const own = packageIn(".");
  const bill = {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: { component: componentOf(own, "application") },
    components: packages.map((each) => componentOf(each, "library")),
    dependencies: [{ ref: own.purl, dependsOn: packages.map(({ purl }) => purl) }],
  };
  return `${JSON.stringify(bill, undefined, 2)}\n`;
}

function packageIn(path) {
  const folder = join(ROOT, path);
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const purl = `pkg:npm/${name.replace("@", "%40")}@${encodeURIComponent(version)}`;
  return { folder, name, version, license, author, purl };
}

function noticeOf({ folder, name, version, license, author }) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  const credit = author ? `By ${author.name ?? author}. ` : "";
  const body = texts.join("\n\n") || `${credit}The package names its licence but ships no text of it.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${body}\n`;
}
