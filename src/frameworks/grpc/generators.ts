/** The names that each language's generator gives to the code for a service. Each pattern captures the service's name. */
import type { Namespacer } from "./services.ts";

export interface Generator {
  /** The type of a client, or what makes one, with any calls that give the same client again. */
  readonly stub: RegExp;
  /** What a server's type extends, embeds or implements. */
  readonly base: RegExp;
  /** The function that adds an object to a server, and the place of that argument. */
  readonly register?: { readonly name: RegExp; readonly at: number };
  /** What may stand around the name of a method in a stub. */
  readonly affix?: RegExp;
  /** What makes a stub, in a language whose parameters seldom tell their types. */
  readonly factory?: RegExp;
  readonly namespaceOf: Namespacer;
}

export const GENERATORS = {
  go: {
    stub: /\b(?:New)?(\w+)Client$/,
    base: /\b(?:Unimplemented|Unsafe)(\w+)Server$/,
    register: { name: /\bRegister(\w+)Server$/, at: 1 },
    namespaceOf: ({ options }) => options.get("go_package")?.replace(/^[./]+|;.*/g, "") ?? "",
  },
  java: {
    stub: /\b(?:(\w+)Grpc(?:Kt)?\.\w+Stub|(\w+?)(?:Blocking(?:V2)?|Future|Coroutine)Stub)(?:\.with\w+)*$/,
    base: /\b(?:(?:Reactor|Rx|Mutiny)?(\w+)Grpc(?:Kt)?\.(?:\w+ImplBase|AsyncService)|(\w+?)(?:Coroutine)?ImplBase)$/,
    namespaceOf: (service) => service.options.get("java_package") ?? service.package,
  },
  csharp: {
    stub: /\b(?:(\w+)\.\1Client|(\w+)Client)(?:\.WithHost)?$/,
    base: /\b(?:(\w+)\.\1Base|(\w+)Base)$/,
    affix: /Async$/,
    namespaceOf: (service) =>
      service.options.get("csharp_namespace") ??
      service.package.replace(/(?:^|_|(?<=[.\d]))([a-z])/g, (_, letter) => letter.toUpperCase()),
  },
  python: {
    stub: /\b(\w+?)(?:Async)?Stub$/,
    base: /\b(\w+)Servicer$/,
    register: { name: /\badd_(\w+)Servicer_to_server$/, at: 0 },
    factory: /Stub$/,
    namespaceOf: ({ stem }) => `${stem.replaceAll("-", "_")}_pb2_grpc`,
  },
  node: {
    stub: /\b(\w+?)(?:Promise)?Client$/,
    base: /\bI?(\w+)Server$/,
    factory: /Client$/,
    namespaceOf: ({ stem }) => `${stem}_grpc_pb`,
  },
  rust: {
    stub: /\b(\w+)Client(?:\.(?:connect|new|clone|with_\w+|\w+_compressed|max_\w+_size|unwrap|expect|map_err|context|lock|Output|<\w+>))*$/,
    base: /\b\w+_server\.(\w+)$/,
    namespaceOf: (service) => service.package,
  },
  cpp: {
    stub: /\b(\w+)\.(?:NewStub|Stub|StubInterface)(?:\.(?:async|get|operator\S*|<\w+>))*$/,
    base: /\b(\w+)\.(?:Callback)?Service$/,
    affix: /^(?:Prepare)?Async/,
    namespaceOf: (service) => service.package,
  },
} as const satisfies Record<string, Generator>;
