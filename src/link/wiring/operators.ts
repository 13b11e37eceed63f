/** Operators on values. What is not known of a string becomes a hole in it. */
import {
  collection,
  constant,
  either,
  hasHole,
  type Site,
  text,
  UNKNOWN,
  Value,
} from "../../frameworks/wiring/value.ts";

const MAX_ALTERNATIVES = 8;
const MAX_LENGTH = 1000;
/** A `printf` verb, `%(name)s`, or braces with a number or a name. */
const PLACEHOLDER = /%(?:\((\w+)\)|\{(\w+)\})?(?:(?<=\})|[-+#0-9.]*[sdvqfi])|\{(\w*)(?:[:!][^{}]*)?\}/g;

export function operated(operator: string, operands: readonly Value[]): Value {
  const [left = UNKNOWN, right = UNKNOWN] = operands;
  return derived(operands, () => {
    switch (operator) {
      case "+":
        if (operands.some(({ isCollection }) => isCollection))
          return collection(operands.map((value) => ({ value, isSpread: true })));
        return operands.every(({ shape }) => shape.kind === "constant") ? UNKNOWN : concatenated(operands);
      case "%":
        return left.shape.kind === "text"
          ? formatted(left, right.isCollection ? right : collection([{ value: right }]))
          : UNKNOWN;
      case "||":
        return orElse(left, right);
      case "&&":
        return left.isTrue === false ? left : left.isTrue || right.isTrue === false ? right : either([UNKNOWN, right]);
      case "!":
        return left.isTrue === undefined ? UNKNOWN : constant(!left.isTrue);
      default: {
        const [one, other] = [left, right].map(plainOf);
        const isMade = operands.some(({ shape }) => shape.kind === "object" && shape.isMade);
        if (isMade && (one === null || other === null)) return constant(operator !== "==");
        return one === undefined || other === undefined ? UNKNOWN : constant((one === other) === (operator === "=="));
      }
    }
  });
}

/** A value that is as quick to work out as those it is made from. */
export function derived(from: readonly Value[], compute: () => Value): Value {
  return new Value(compute, { isCheap: () => from.every((value) => value.peek() !== undefined) });
}

/** Always quick: it is enough for `peek` to learn that a known part looks like a path. */
export function concatenated(parts: readonly Value[]): Value {
  return new Value(
    () => {
      let texts = [""];
      for (const part of parts) {
        // A segment that is read from a field and is null there is yet to be set.
        const isUnset = part.source.receiver && !part.isGiven && texts.every((start) => start.endsWith("/"));
        const own = part.isCollection || isUnset ? ["{?}"] : part.texts();
        if (own.length > 0) texts = texts.flatMap((start) => own.map((end) => start + end)).slice(0, MAX_ALTERNATIVES);
      }
      if (texts.some(({ length }) => length > MAX_LENGTH)) return UNKNOWN;
      const at = parts.map(siteOfText).findLast((site) => site);
      return either(texts.map((each) => text(each, at)));
    },
    { isCheap: () => parts.some(({ source }) => !source.label && !source.call) || parts.every((part) => part.peek()) },
  );
}

export function formatted(template: Value, args: Value): Value {
  const { shape } = template;
  if (shape.kind !== "text") return UNKNOWN;
  const positional = args.entries().filter(({ name }) => name === undefined);
  let next = 0;
  const parts: Value[] = [];
  let done = 0;
  for (const { 0: written, 1: inParentheses, 2: inBraces, 3: key, index } of shape.text.matchAll(PLACEHOLDER)) {
    const name = inParentheses ?? inBraces ?? key ?? "";
    const value = /^\d*$/.test(name) ? positional[name === "" ? next++ : Number(name)]?.value : args.field(name);
    parts.push(text(shape.text.slice(done, index), shape.at), value?.isGiven ? value : text(`{?${name}}`));
    done = index + written.length;
  }
  return concatenated([...parts, text(shape.text.slice(done), shape.at)]);
}

export function siteOfText(value: Value): Site | undefined {
  return value.options().map(({ shape }) => (shape.kind === "text" && /\w/.test(shape.text) ? shape.at : undefined))[0];
}

/** A default stands for what is not known, such as a variable of the environment: it is what the checkout says. */
function orElse(value: Value, fallback: Value): Value {
  const { shape } = value;
  if (value.isTrue || shape.kind === "collection" || (shape.kind === "object" && shape.declaration)) return value;
  if (shape.kind === "object" && !["text", "constant"].includes(fallback.shape.kind)) return either([value, fallback]);
  const known = value.options().filter((option) => option.isTrue);
  return either([...known, fallback]);
}

function plainOf({ shape }: Value): string | number | boolean | null | undefined {
  if (shape.kind === "text") return hasHole(shape.text) ? undefined : shape.text;
  return shape.kind === "constant" ? shape.value : undefined;
}
