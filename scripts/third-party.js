/** Gathers the licences of the packages whose code ships in `dist/`. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Takes the paths of the shipped files, from the project's root. */
export function licenceNotices(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = [...folders].map((folder) => noticeOf(join(ROOT, folder))).sort();
  return ["Portolan's package holds code from the packages below.\n", ...notices].join(`\n${"-".repeat(80)}\n\n`);
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  const credit = author ? `By ${author.name ?? author}. ` : "";
  const body = texts.join("\n\n") || `${credit}The package names its licence but ships no text of it.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${body}\n`;
}
