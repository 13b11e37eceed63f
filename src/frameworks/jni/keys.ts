/**
 * One key for a method, from its declaration, its mangled symbol or its descriptor: `jni:com/acme/Zip/pack`, and with
 * the simple names of its parameters' types for one overload.
 */
const ESCAPES: Readonly<Record<string, string>> = { 1: "_", 2: ";", 3: "[" };
const PRIMITIVES: Readonly<Record<string, string>> = {
  Z: "boolean",
  B: "byte",
  C: "char",
  S: "short",
  I: "int",
  J: "long",
  F: "float",
  D: "double",
};

/** `tag` lists the types as they are written: `(byte[],String...)`. */
export function keysOfMethod(owner: string, name: string, tag: string): string[] {
  const types = tag
    .replace(/^[^(]*|\?|\w+\.(?=\w)/g, "")
    .replaceAll("...", "[]")
    .replace(/\b(Boolean|Byte|Char|Short|Int|Long|Float|Double)Array\b/g, "$1[]")
    .replace(/\bAny\b/g, "Object");
  return [`jni:${owner}/${name}`, `jni:${owner}/${name}${types.toLowerCase()}`];
}

export function keyOfSymbol(symbol: string): string {
  const text = symbol
    .slice("Java_".length)
    .replace(/_(?:0([\da-f]{4})|([123]))?/g, (_, code, mark) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[mark] ?? "/"),
    );
  const [method = "", parameters] = text.split("//");
  return parameters === undefined ? `jni:${method}` : keyOfDescriptor(method, `(${parameters})`);
}

export function keyOfDescriptor(method: string, descriptor: string): string {
  const types = [...descriptor.slice(0, descriptor.indexOf(")")).matchAll(/(\[*)(?:L([^;]*);|([A-Z]))/g)].map(
    ([, depth = "", type, letter = ""]) =>
      `${type?.split(/[/$]/).at(-1) ?? PRIMITIVES[letter]}${"[]".repeat(depth.length)}`,
  );
  return `jni:${method}(${types.join().toLowerCase()})`;
}
