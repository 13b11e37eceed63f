/** How Python writes visibility, tests and bodies. */
import { initialValueOf, isAnnotated, type Syntax } from "../../syntax/facts/syntax.ts";

/** How an abstract method is written. */
const PLACEHOLDER = /^(?:\.\.\.$|raise NotImplementedError\b)/;

export const SYNTAX: Syntax = {
  visibilityOf({ declaration: { name, parent } }) {
    if (!name.startsWith("_") || name.endsWith("__")) return "public";
    // In a class, such a name is mangled with that of the class.
    return name.startsWith("__") && parent?.kind === "class" ? "private" : "internal";
  },
  testMarkOf({ declaration: { name, local, fixture }, body }) {
    const isFunction = body?.parent?.type === "function_definition";
    return isFunction && name.startsWith("test") && !local && !fixture ? "named" : undefined;
  },
  bodyKindOf(written) {
    const { body, doc } = written;
    if (!body) return initialValueOf(written) ? "code" : "none";
    const [first, ...rest] = body.children.filter((statement) => statement !== doc);
    if (rest.length > 0) return "code";
    if (first && first.type !== "pass_statement") return PLACEHOLDER.test(first.text) ? "none" : "code";
    return isAnnotated(written, /^abstractmethod$/) ? "none" : "empty";
  },
};
