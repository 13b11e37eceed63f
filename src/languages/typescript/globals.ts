/** What a repository's global declarations add to. */

/** The types of the language and of the browser that projects are known to add members to. */
const BUILT_IN_TYPE = new RegExp(
  `^(?:${[
    "(?:Object|Function|Array|String|Number|Boolean|Symbol|BigInt|Date|RegExp|Error|Promise|Map|Set)(?:Constructor)?",
    "ReadonlyArray|Math|JSON|ImportMeta|Console|Performance|Storage|Crypto|Request|RequestInit|Response|Headers",
    "Window|WorkerGlobalScope|Navigator|Screen|Document|Node|Element|File|Blob|EventTarget",
    "(?:HTML|SVG)\\w*Element(?:TagNameMap)?|(?:Window|Document|HTMLElement|GlobalEventHandlers)EventMap",
    "(?:UI|Mouse|Keyboard|Touch|Pointer|Custom)?Event",
  ].join("|")})$`,
);

export function isBuiltInType(name: string): boolean {
  return BUILT_IN_TYPE.test(name);
}

/** The namespace of the globals that the repository declares. */
export const GLOBAL_NAMESPACE = "globalThis";
