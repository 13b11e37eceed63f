/** How a `mod x;` travels from the extractor to the resolver: as `outer::x`, with any `#[path]` after an `=`. */

export interface ModuleStep {
  readonly name: string;
  readonly path: string | undefined;
}

/** The steps are the inline modules around the declaration, then the declared module itself. */
export function encodeModulePath(steps: readonly ModuleStep[]): string {
  return steps.map(({ name, path }) => (path === undefined ? name : `${name}=${path}`)).join("::");
}

export function decodeModulePath(specifier: string): ModuleStep[] {
  return specifier.split("::").map((step) => {
    const [name = "", ...path] = step.split("=");
    return { name, path: path.length > 0 ? path.join("=") : undefined };
  });
}
