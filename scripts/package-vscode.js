/**
 * Packs the VS Code extension, with the built `dist/`, as a `.vsix`: a zip with two XML files that describe it.
 * `vsce` would do the same, but it doubles the packages that an install fetches, and two of them run scripts.
 *
 * Usage: node scripts/package-vscode.js [FILE]
 */
import { createWriteStream, readdirSync, readFileSync } from "node:fs";
import { extname, join, relative, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { build } from "esbuild";
import { XMLBuilder } from "fast-xml-parser";
import { getMimeType } from "hono/utils/mime";
import { ZipFile } from "yazl";
import { CALLER_FOLDER, DIST, ROOT } from "./paths.js";
import { licenceNotices, packagesOf } from "./third-party.js";

const SOURCE = "editors/vscode";
const read = (path) => readFileSync(join(ROOT, path));

// `dist/` finds its threads and assets through `imports`.
const { version, license, imports } = JSON.parse(read("package.json"));
const manifest = { ...JSON.parse(read(`${SOURCE}/package.json`)), version, license, imports };

const extension = await bundle("extension.ts", { platform: "node", format: "cjs", external: ["vscode"] });
const webview = await bundle("webview.ts", { platform: "browser", format: "iife" });
const contents = [
  ["package.json", JSON.stringify(manifest, undefined, 2)],
  ["README.md", read(`${SOURCE}/README.md`)],
  ["LICENSE.txt", read("LICENSE")],
  ["THIRD-PARTY-NOTICES.txt", licenceNotices(packagesOf(extension.inputs))],
  [manifest.main.replace("./", ""), extension.code],
  ["webview.js", webview.code],
  ...builtFiles().map((path) => [path, read(path)]),
].map(([path, content]) => [`extension/${path}`, content]);
contents.push(["extension.vsixmanifest", packageManifest(manifest)]);
contents.push(["[Content_Types].xml", contentTypes(contents.map(([path]) => path))]);

const file = resolve(CALLER_FOLDER, process.argv[2] ?? join(ROOT, `${manifest.name}-${version}.vsix`));
const zip = new ZipFile();
for (const [path, content] of contents) zip.addBuffer(Buffer.from(content), path);
zip.end();
await pipeline(zip.outputStream, createWriteStream(file));
console.log(file);

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`${SOURCE}/src/${entry}`],
    bundle: true,
    target: "es2023",
    preserveSymlinks: true,
    metafile: true,
    write: false,
    ...options,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  return { code: outputFiles[0].text, inputs };
}

function builtFiles() {
  return readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(ROOT, join(parentPath, name)).replaceAll(sep, "/"))
    .sort();
}

function packageManifest({ name, publisher, displayName, description, categories, engines, extensionKind }) {
  const property = (id, value) => ({ $Id: `Microsoft.VisualStudio.Code.${id}`, $Value: value });
  const asset = (type, path) => ({
    $Type: `Microsoft.VisualStudio.${type}`,
    $Path: `extension/${path}`,
    $Addressable: "true",
  });
  return xml({
    PackageManifest: {
      $Version: "2.0.0",
      $xmlns: "http://schemas.microsoft.com/developer/vsx-schema/2011",
      Metadata: {
        Identity: { $Language: "en-US", $Id: name, $Version: version, $Publisher: publisher },
        DisplayName: displayName,
        Description: description,
        Categories: categories.join(","),
        Properties: {
          Property: [property("Engine", engines.vscode), property("ExtensionKind", extensionKind.join(","))],
        },
        License: "extension/LICENSE.txt",
      },
      Installation: { InstallationTarget: { $Id: "Microsoft.VisualStudio.Code" } },
      Dependencies: "",
      Assets: {
        Asset: [
          asset("Code.Manifest", "package.json"),
          asset("Services.Content.Details", "README.md"),
          asset("Services.Content.License", "LICENSE.txt"),
        ],
      },
    },
  });
}

function contentTypes(paths) {
  const endings = [...new Set(paths.map((path) => extname(path)))].filter(Boolean);
  return xml({
    Types: {
      $xmlns: "http://schemas.openxmlformats.org/package/2006/content-types",
      Default: endings.map((ending) => ({
        $Extension: ending,
        $ContentType: getMimeType(ending)?.split(";")[0] ?? "application/octet-stream",
      })),
    },
  });
}

function xml(root) {
  const options = { ignoreAttributes: false, attributeNamePrefix: "$", suppressBooleanAttributes: false, format: true };
  return `<?xml version="1.0" encoding="utf-8"?>\n${new XMLBuilder(options).build(root)}`;
}
