/** Splits code into tokens with Prism's grammars. They are large, so this file is loaded when code is first shown. */
import bash from "refractor/bash";
import c from "refractor/c";
import cmake from "refractor/cmake";
import { refractor } from "refractor/core";
import cpp from "refractor/cpp";
import csharp from "refractor/csharp";
import elixir from "refractor/elixir";
import go from "refractor/go";
import groovy from "refractor/groovy";
import haskell from "refractor/haskell";
import hcl from "refractor/hcl";
import java from "refractor/java";
import json from "refractor/json";
import julia from "refractor/julia";
import kotlin from "refractor/kotlin";
import lua from "refractor/lua";
import objectivec from "refractor/objectivec";
import ocaml from "refractor/ocaml";
import php from "refractor/php";
import powershell from "refractor/powershell";
import python from "refractor/python";
import r from "refractor/r";
import ruby from "refractor/ruby";
import rust from "refractor/rust";
import scala from "refractor/scala";
import solidity from "refractor/solidity";
import toml from "refractor/toml";
import tsx from "refractor/tsx";
import yaml from "refractor/yaml";
import zig from "refractor/zig";

export interface Token {
  readonly text: string;
  /** Prism's names for it, such as `keyword`. */
  readonly kinds?: string;
}

type Syntax = ReturnType<typeof refractor.highlight>["children"][number];

for (const grammar of [
  bash,
  c,
  cmake,
  cpp,
  csharp,
  elixir,
  go,
  groovy,
  haskell,
  hcl,
  java,
  json,
  julia,
  kotlin,
  lua,
  objectivec,
  ocaml,
  php,
  powershell,
  python,
  r,
  ruby,
  rust,
  scala,
  solidity,
  toml,
  tsx,
  yaml,
  zig,
]) {
  refractor.register(grammar);
}
refractor.alias({
  cpp: ["h", "cc", "cxx", "hh", "hpp", "hxx"],
  groovy: ["gradle"],
  javascript: ["mjs", "cjs"],
  objectivec: ["objective-c"],
  python: ["pyi"],
  rust: ["rs"],
  typescript: ["mts", "cts"],
});

/** The tokens of each line, or nothing for an unknown language. `language` is a name or a file's extension. */
export function tokenise(text: string, language: string): Token[][] | undefined {
  if (!refractor.listLanguages().includes(language)) return undefined;
  const lines: Token[][] = [[]];
  const visit = (node: Syntax, kinds: string | undefined): void => {
    if (node.type === "element") {
      for (const child of node.children) visit(child, [node.properties.className].flat().slice(1).join(" "));
    } else if (node.type === "text") {
      for (const [index, piece] of node.value.split("\n").entries()) {
        if (index > 0) lines.push([]);
        if (piece !== "") lines.at(-1)?.push({ text: piece, kinds });
      }
    }
  };
  for (const node of refractor.highlight(text, language).children) visit(node, undefined);
  return lines;
}
