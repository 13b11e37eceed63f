import type { Project } from "../../builds/manifests/project.ts";
import { c } from "../../languages/c/index.ts";
import { csharp } from "../../languages/csharp/index.ts";
import { go } from "../../languages/go/index.ts";
import { java } from "../../languages/java/index.ts";
import type { Language } from "../../languages/language.ts";
import { protobuf } from "../../languages/protobuf/index.ts";
import { python } from "../../languages/python/index.ts";
import { rust } from "../../languages/rust/index.ts";
import { typescript } from "../../languages/typescript/index.ts";
import type { Framework } from "../framework.ts";

/** A `.proto` file with a method turns it on for all languages. */
export const grpc: readonly Framework[] = [
  {
    name: "grpc",
    language: protobuf,
    wiring: {
      signs: ["rpc ", "rpc\t"],
      gives: "routers",
      protocol: "grpc",
      load: async () => (await import("./routes.ts")).rules,
    },
  },
  inLanguage(
    go,
    "go",
    (methods) => new RegExp(String.raw`Register\w+Server\(|Unimplemented\w+Server|\.\s*${methods}\([^)]`),
  ),
  inLanguage(java, "java", (methods) => new RegExp(String.raw`\b${methods}\s*[({]`, "i")),
  inLanguage(csharp, "csharp", (methods) => new RegExp(String.raw`\b${methods}(?:Async)?\s*\(`)),
  inLanguage(python, "python", (methods) => new RegExp(String.raw`_pb2_grpc|\b${methods}[(.]`)),
  inLanguage(typescript, "node", (methods) => new RegExp(String.raw`grpc|\.addService\(|\.${methods}\(`, "i")),
  inLanguage(rust, "rust", (methods) => new RegExp(String.raw`(?:\.|fn )${methods}\([^)]`, "i")),
  inLanguage(
    c,
    "cpp",
    (methods) => new RegExp(String.raw`(?:->|\.|Status |Reactor\S* )(?:Async|PrepareAsync)?${methods}\([^)]`),
  ),
];

function inLanguage(
  language: Language,
  generator: keyof typeof import("./generators.ts").GENERATORS,
  cueFor: (methods: string) => RegExp,
): Framework {
  const cueOf = (project: Project): RegExp | undefined => {
    const methods = project.cached(patternOfMethods, "");
    return methods ? cueFor(`(?:${methods})`) : undefined;
  };
  return {
    name: "grpc",
    language,
    wiring: {
      cueOf,
      gives: "requests",
      protocol: "grpc",
      load: async () => (await import("./rules.ts")).rulesFor(generator),
    },
  };
}

/** Fits each name in camel case and in snake case. */
function patternOfMethods(project: Project): string {
  const names = project
    .filesWithExtension(".proto")
    .flatMap((path) => [...(project.text(path) ?? "").matchAll(/\brpc\s+(\w+)\s*\(/g)].map(([, name = ""]) => name));
  const spellings = names.flatMap((name) => [
    name,
    name.replace(/(?:^|_)([a-z])/g, (_, letter) => letter.toUpperCase()),
  ]);
  return [...new Set(spellings)].map((name) => name.replace(/(?<=[^_])(?=[A-Z])/g, "_?")).join("|");
}
