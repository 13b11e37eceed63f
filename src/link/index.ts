/** All that the rest of Portolan may use of the linker. Its values and its binder stay inside. */
export { type CursorScope, cursorScopeIn, type Declared, type Entity, type Imported } from "./cursor-scope.ts";
export { keysOfStub } from "./library.ts";
export type { LinkedFile, LinkedSymbol } from "./linked.ts";
export { Linker } from "./linker.ts";
export { ANY_LOOKUP, LINKS_LOOKUP, lookupHash, lookupsOfExistence } from "./lookups.ts";
export { namespacesOfKey } from "./publications.ts";
export { type DeclaringFile, fileOf, type Meaning, SemanticModel, type Supertypes } from "./semantic-model.ts";
export type { Corpus, ExtractedStub } from "./workspace.ts";
