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
import { fold } from "../wiring/own-names.ts";
import type { GENERATORS } from "./generators.ts";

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
  inLanguage(go, "go", /\bRegister\w+Server\(|\bUnimplemented\w+Server\b|\.\s*([A-Z]\w*)\((?!\))/g),
  inLanguage(java, "java", /\b(\w+)\(/g),
  inLanguage(csharp, "csharp", /\b([A-Z]\w*?)(?:Async)?\(/g),
  inLanguage(python, "python", /_pb2_grpc|\b(\w+)(?:\.future|\.with_call)?\(/g),
  inLanguage(typescript, "node", /[gG]rpc|\.addService\(|\.(\w+)\(/g),
  inLanguage(rust, "rust", /(?:\.|fn )(\w+)\((?!\))/g),
  inLanguage(c, "cpp", /(?:->|\.|Status |Reactor\S{0,80} )(?:Async|PrepareAsync)?([A-Z]\w*)\((?!\))/g),
];

function inLanguage(language: Language, generator: keyof typeof GENERATORS, pattern: RegExp): Framework {
  return {
    name: "grpc",
    language,
    wiring: {
      cueOf: (project) => ({ names: project.cached(methodNames, ""), pattern }),
      gives: "requests",
      protocol: "grpc",
      load: async () => (await import("./rules.ts")).rulesFor(generator),
    },
  };
}

function methodNames(project: Project): Set<string> {
  const texts = project.filesWithExtension(".proto").map((path) => project.text(path) ?? "");
  return new Set(texts.flatMap((text) => [...text.matchAll(/\brpc\s+(\w+)\s*\(/g)].map(([, name = ""]) => fold(name))));
}
