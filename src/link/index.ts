/** All that the rest of Portolan may use of the linker. Its values and its binder stay inside. */
export { bindingsIn, type NodePlace } from "./bindings.ts";
export { type CursorScope, cursorScopeIn, type Declared, type Entity, type Imported } from "./cursor-scope.ts";
export { keysOfStub } from "./library.ts";
export type { DeclaredFile, LinkedFile, LinkedSymbol, Tie } from "./linked.ts";
export { Linker } from "./linker.ts";
export {
  ANY_LOOKUP,
  LINKS_LOOKUP,
  lookupHash,
  lookupOfShared,
  lookupsOfExistence,
  lookupsOfModules,
} from "./lookups.ts";
export { namespacesOfKey, publishedKeysOf } from "./publications.ts";
export { type DeclaringFile, fileOf, type Meaning, SemanticModel, type Supertypes } from "./semantic-model.ts";
export type { Joined, JoinedEnd, JoinedRoute } from "./wiring/join.ts";
export type { Plugin } from "./wiring/rulebook.ts";
export type { Wire } from "./wiring/wires.ts";
export type { Corpus, ExtractedStub } from "./workspace.ts";

/** Most repositories never need it. */
export const loadWiring = () => import("./wiring/wirer.ts");
