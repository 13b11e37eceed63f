/** Files that are far deeper, longer or wider than people write, in every language and every format of manifest. */

export const times = (count, piece, separator = "\n") =>
  Array.from({ length: count }, (_, index) => piece(index)).join(separator);

/** Spaces and line breaks keep it from passing for minified code, which is never parsed. */
export const nest = (depth, open, core, close) => `${`${open}   `.repeat(depth)}${core}${`   ${close}`.repeat(depth)}`;

const plain = (text, imports) => `${imports}\n${text}`;
const component = (text, imports) => `<script lang="ts">\n${plain(text, imports)}\n</script>`;

const BRACES = { block: ["if (f()) {\n", "}\n"], dot: ".", end: ";" };

const JAVASCRIPT = {
  ...BRACES,
  file: plain,
  define: (name, body) => `function ${name}(x) {\n${body}\n}`,
  lambda: ["f(() =>", ")"],
  type: (name, base) => `class ${name} extends ${base} { m() { this.m(); this.n(); } }`,
  container: ["class C { m() {\n", "} }\n"],
  use: (name) => `import { ${name} } from "./${name}";`,
};

const TYPESCRIPT = {
  ...JAVASCRIPT,
  generic: (depth) => `let v: ${nest(depth, "Array<", "T0", ">")};`,
  alias: (name, other) => `type ${name} = ${other};\nfunction use${name}(x: ${name}) { x.m(); }`,
  overload: (type) => `declare function f(x: ${type}): ${type};`,
};

const C = {
  ...BRACES,
  file: plain,
  define: (name, body) => `int ${name}(int x) {\n${body}\n}`,
  lambda: ["({", "; })"],
  type: (name, base) => `struct ${name} { struct ${base} base; };`,
  container: ["#ifdef A\nstruct {\n", "} s;\n#endif\n"],
  alias: (name, other) =>
    `typedef ${other} ${name};\n#define M${name} M${other}\nvoid use${name}(${name} x) { x.m(M${name}); }`,
  use: (name) => `#include "${name}.h"`,
};

/** By the names in the table of languages. `define` makes a function of one parameter, and `use` an import. */
export const GRAMMARS = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  vue: { ...TYPESCRIPT, file: component, markup: ['<A :b="f()">\n', "</A>"] },
  svelte: { ...TYPESCRIPT, file: component, markup: ["{#if f()}\n", "{/if}"] },
  c: C,
  cpp: {
    ...C,
    lambda: ["f([]{ return", "; })"],
    type: (name, base) => `struct ${name} : ${base} { void m() { m(); n(); } };`,
    container: ["namespace n { struct C {\n", "}; }\n"],
    generic: (depth) => `${nest(depth, "vector<", "T0", ">")} v;`,
    overload: (type) => `int f(${type} x);`,
  },
  java: {
    ...BRACES,
    file: (text, imports) => `${imports}\nclass Main {\n${text}\n}`,
    define: (name, body) => `int ${name}(int x) {\n${body}\n}`,
    lambda: ["f(() ->", ")"],
    type: (name, base) => `class ${name} extends ${base} { void m() { m(); n(); } }`,
    container: ["class C {\n", "}\n"],
    generic: (depth) => `${nest(depth, "List<", "T0", ">")} v;`,
    overload: (type) => `int f(${type} x) { return f(x); }`,
    use: (name) => `import ${name}.*;`,
  },
  csharp: {
    ...BRACES,
    file: (text, imports) => `${imports}\nclass Main {\n${text}\n}`,
    define: (name, body) => `int ${name}(int x) {\n${body}\n}`,
    lambda: ["f(() =>", ")"],
    type: (name, base) => `class ${name} : ${base} { void m() { m(); n(); } }`,
    container: ["class C {\n", "}\n"],
    generic: (depth) => `${nest(depth, "List<", "T0", ">")} v;`,
    overload: (type) => `int f(${type} x) => f(x);`,
    use: (name) => `using ${name};`,
  },
  kotlin: {
    ...BRACES,
    end: "",
    file: plain,
    define: (name, body) => `fun ${name}(x: Int) {\n${body}\n}`,
    lambda: ["f {", "}"],
    type: (name, base) => `open class ${name} : ${base}() {\nfun m() { m(); n() }\n}`,
    container: ["class C {\n", "}\n"],
    generic: (depth) => `val v: ${nest(depth, "List<", "T0", ">")} = f()`,
    alias: (name, other) => `typealias ${name} = ${other}\nfun use${name}(x: ${name}) { x.m() }`,
    overload: (type) => `fun f(x: ${type}) = f(x)`,
    use: (name) => `import ${name}.*`,
  },
  go: {
    ...BRACES,
    file: (text, imports) => `package main\n${imports}\n${text}`,
    define: (name, body) => `func ${name}(x int) {\n${body}\n}`,
    lambda: ["f(func() {", "})"],
    type: (name, base) => `type ${name} struct { *${base} }\nfunc (t ${name}) m() { t.m(); t.n() }`,
    generic: (depth) => `var v ${nest(depth, "List[", "T0", "]")}`,
    alias: (name, other) => `type ${name} = ${other}\nfunc use${name}(x ${name}) { x.m() }`,
    use: (name) => `import . "${name}"`,
  },
  rust: {
    ...BRACES,
    file: plain,
    define: (name, body) => `fn ${name}(x: i32) {\n${body}\n}`,
    lambda: ["f!(||", ")"],
    type: (name, base) => `trait ${name}: ${base} { fn m(&self) { self.m(); self.n(); } }`,
    container: ["mod m { use super::*;\n", "}\n"],
    generic: (depth) => `static V: ${nest(depth, "Vec<", "T0", ">")} = f();`,
    alias: (name, other) => `type ${name} = ${other};\nfn use${name}(x: ${name}) { x.m(); }`,
    use: (name) => `use ${name}::*;`,
  },
  php: {
    ...BRACES,
    dot: "->",
    file: (text, imports) => `<?php\n${plain(text, imports)}`,
    define: (name, body) => `function ${name}($x) {\n${body}\n}`,
    lambda: ["f(fn() =>", ")"],
    type: (name, base) => `class ${name} extends ${base} { function m() { $this->m(); $this->n(); } }`,
    container: ["class C { function m() {\n", "} }\n"],
    generic: (depth) => `/** @return ${nest(depth, "array<", "T0", ">")} */\nfunction v() {}`,
    use: (name) => `use A\\${name};`,
  },
  python: {
    dot: ".",
    end: "",
    file: plain,
    define: (name, body) => `def ${name}(x):\n${body.replace(/^/gm, " ")}`,
    block: ["f() if x else (\n", ")\n"],
    lambda: ["f(lambda:", ")"],
    type: (name, base) => `class ${name}(${base}):\n def m(self): self.m(); self.n()`,
    generic: (depth) => `v: ${nest(depth, "list[", "T0", "]")}`,
    alias: (name, other) => `${name} = ${other}\ndef use${name}(x: ${name}): x.m()`,
    overload: (type) => `@overload\ndef f(x: ${type}): f(x)`,
    use: (name) => `from ${name} import *`,
  },
  ruby: {
    dot: ".",
    end: "",
    file: plain,
    define: (name, body) => `def ${name}(x)\n${body}\nend`,
    block: ["if f()\n", "\nend"],
    lambda: ["f {", "}"],
    type: (name, base) => `class ${name} < ${base}\ndef m; m(); n(); end\nend`,
    container: ["module M\n", "\nend"],
    alias: (name, other) => `${name} = ${other}\n${name}.new.m`,
    use: (name) => `require_relative "${name}"`,
  },
};

/** Each starts with a function `f`, and a function `sound` that calls it. */
function filesIn(grammar, shapes) {
  const { file, define, end } = grammar;
  const sound = `${define("f", `x${end}`)}\n${define("sound", `f(1)${end}`)}`;
  return Object.entries(shapes).flatMap(([shape, made]) => {
    if (!made) return [];
    const { code = "", imports = "", after = "" } = typeof made === "string" ? { code: made } : made;
    const text = file(`${sound}\n${code}`, imports);
    return [[shape, `${text}\n${after}`]];
  });
}

export function deepSources(grammar, depth) {
  const { define, end, dot, block, lambda, container, generic, markup } = grammar;
  const inFunction = (code) => define("extreme", code + end);
  return filesIn(grammar, {
    brackets: inFunction(`x = ${nest(depth, "(", "f(1)", ")")}`),
    arguments: inFunction(nest(depth, "f(", "1", ")")),
    unclosed: inFunction(nest(depth, "f( [ {", "1", "")),
    blocks: inFunction(nest(depth, block[0], `f(1)${end}`, block[1])),
    lambdas: inFunction(nest(depth, lambda[0], "f(1)", lambda[1])),
    chain: inFunction(`f(1)${`     ${dot}m()`.repeat(depth)}`),
    sum: inFunction(`x = ${"f(1)  +  ".repeat(depth)}1`),
    containers: container && nest(depth, container[0], "", container[1]),
    generics: generic?.(depth),
    markup: markup && { after: nest(depth, markup[0], "", markup[1]) },
  });
}

export function longSources(grammar, count) {
  const { define, end, type, alias, overload, use } = grammar;
  const ring = (link) => link && times(count, (n) => link(`T${n}`, `T${(n + 1) % count}`));
  return filesIn(grammar, {
    functions: times(count, (n) => define(`f${n}`, `f${n + 1}(1)${end}`)),
    namesakes: times(count, () => define("g", `g(1)${end}`)),
    statements: define(
      "extreme",
      times(count, (n) => `x${n + 1} = f(x${n})${end}`),
    ),
    branches: define(
      "extreme",
      times(count, () => `${grammar.block[0]} x = f(x)${end} ${grammar.block[1]}`),
    ),
    line: define("extreme", `f(${times(count * 4, (n) => `f(${n})`, ",  ")})${end}`),
    inheritance: ring(type),
    aliases: ring(alias),
    overloads: overload && times(count, (n) => overload(`T${n}`)),
    imports: {
      imports: times(count, (n) => use(`m${n}`)),
      code: define(
        "extreme",
        times(count, (n) => `g${n}()${end}`),
      ),
    },
  });
}
