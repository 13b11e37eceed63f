/** The repository's name and the user's settings, once the server has told them. */
import { effect, signal } from "@preact/signals";
import type { About } from "../../src/features/explorer/lookup-operations.ts";
import type { Editor } from "../../src/session/user-settings.ts";
import { call, revision } from "./client.ts";

export const about = signal<About | undefined>(undefined);

effect(() => {
  revision.value;
  // The map meets the same failure, and shows it.
  call("about", {}).then(
    (result) => {
      about.value = result;
      document.title = `${result.name} · Portolan`;
    },
    () => {},
  );
});

type Linker = (file: string, line: number) => string;

const inPath =
  (scheme: string): Linker =>
  (file, line) =>
    `${scheme}://file/${file
      .replace(/^\//, "")
      .split("/")
      .map(encodeURIComponent)
      .join("/")
      .replace(/^(\w)%3A/, "$1:")}:${line}`;

const EDITORS: Readonly<Record<Editor, readonly [name: string, link: Linker]>> = {
  vscode: ["VS Code", inPath("vscode")],
  "vscode-insiders": ["VS Code Insiders", inPath("vscode-insiders")],
  vscodium: ["VSCodium", inPath("vscodium")],
  cursor: ["Cursor", inPath("cursor")],
  windsurf: ["Windsurf", inPath("windsurf")],
  zed: ["Zed", inPath("zed")],
  idea: ["IntelliJ IDEA", (file, line) => `idea://open?file=${encodeURIComponent(file)}&line=${line}`],
  sublime: ["Sublime Text", (file, line) => `subl://open?url=${encodeURIComponent(`file://${file}`)}&line=${line}`],
};

export function editorLink({ root, editor }: About, path: string, line: number): { name: string; href: string } {
  const [name, link] = EDITORS[editor];
  return { name, href: link(`${root.replaceAll("\\", "/")}/${path}`, line) };
}
