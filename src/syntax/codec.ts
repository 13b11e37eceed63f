/**
 * Packs a file's facts, which are a graph of plain objects with shared parts and cycles, into bytes.
 *
 * The outline and all that it reaches come first, so it can be unpacked and hashed without the body.
 */
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { hashOf } from "../scan/text.ts";
import type { Body, FileFacts, Outline } from "./facts.ts";

export interface PackedFacts {
  readonly outline: Uint8Array;
  readonly body: Uint8Array;
  /** Changes whenever linking another file could notice. Moving code up or down does not change it. */
  readonly interfaceHash: string;
}

export interface UnpackedOutline {
  readonly outline: Outline;
  unpackBody(bytes: Uint8Array): Body;
}

/** Each value is one integer: a payload times `TAGS`, plus one of these. */
const [NUMBER, STRING, OBJECT, ARRAY, CONSTANT] = [0, 1, 2, 3, 4];
const TAGS = 5;
const CONSTANTS: readonly unknown[] = [undefined, false, true];

type Container = Record<string, unknown> | unknown[];
type Section = [strings: string[], shapes: string[][], values: number[]];

interface Shape {
  readonly next: Map<string, Shape>;
  readonly endsInLine: boolean;
  index?: number;
}

export function packFacts({ outline, body }: FileFacts): PackedFacts {
  const ids = new Map<object, number>();
  const lineSlots: number[] = [];
  const first = packSection(outline, ids, lineSlots);
  const packed = { outline: compress(first), body: compress(packSection(body, ids, [])) };
  for (const slot of lineSlots) first[2][slot] = 0;
  return { ...packed, interfaceHash: hashOf(JSON.stringify(first)) };
}

export function unpackOutline(bytes: Uint8Array): UnpackedOutline {
  const containers: Container[] = [];
  return {
    outline: unpackSection(bytes, containers) as Outline,
    unpackBody: (body) => unpackSection(body, [...containers]) as Body,
  };
}

/** Breadth first, so that no chain of references can overflow the stack. */
function packSection(root: object, ids: Map<object, number>, lineSlots: number[]): Section {
  const strings = new Map<string, number>();
  const shapes: string[][] = [];
  const values: number[] = [];
  const emptyShape: Shape = { next: new Map(), endsInLine: false };
  const queue = [root as Container];
  ids.set(root, ids.size);

  const encode = (value: unknown): number => {
    if (typeof value === "number") return value * TAGS + NUMBER;
    if (typeof value === "string") {
      const index = strings.get(value) ?? strings.set(value, strings.size).size - 1;
      return index * TAGS + STRING;
    }
    if (typeof value !== "object" || value === null) return CONSTANTS.indexOf(value ?? undefined) * TAGS + CONSTANT;
    const id = ids.get(value);
    // A distance of zero means "the next new one", which is the commonest case and compresses to nothing.
    if (id !== undefined) return (ids.size - id) * TAGS + OBJECT;
    ids.set(value, ids.size);
    queue.push(value as Container);
    return Array.isArray(value) ? ARRAY : OBJECT;
  };

  for (const container of queue) {
    if (Array.isArray(container)) {
      values.push(container.length);
      for (const item of container) values.push(encode(item));
      continue;
    }
    const shapeSlot = values.push(0) - 1;
    let shape = emptyShape;
    for (const key in container) {
      shape = shape.next.get(key) ?? extendShape(shape, key);
      if (shape.endsInLine) lineSlots.push(values.length);
      values.push(encode(container[key]));
    }
    shape.index ??= shapes.push(Object.keys(container)) - 1;
    values[shapeSlot] = shape.index;
  }
  return [[...strings.keys()], shapes, values];
}

function extendShape(shape: Shape, key: string): Shape {
  const extended: Shape = { next: new Map(), endsInLine: /line$/i.test(key), index: undefined };
  shape.next.set(key, extended);
  return extended;
}

function unpackSection(bytes: Uint8Array, containers: Container[]): unknown {
  const [strings, shapes, values] = JSON.parse(inflateRawSync(bytes).toString()) as Section;
  let position = 0;
  const next = (): number => values[position++] ?? 0;

  const decode = (value: number): unknown => {
    const tag = value % TAGS;
    const payload = (value - tag) / TAGS;
    if (tag === STRING) return strings[payload];
    if (tag === NUMBER) return payload;
    if (tag === CONSTANT) return CONSTANTS[payload];
    if (payload > 0) return containers[containers.length - payload];
    const created = tag === ARRAY ? [] : {};
    containers.push(created);
    return created;
  };

  const rootIndex = containers.push({}) - 1;
  for (let index = rootIndex; index < containers.length; index++) {
    const container = containers[index] ?? [];
    if (Array.isArray(container)) {
      container.length = next();
      for (let item = 0; item < container.length; item++) container[item] = decode(next());
    } else {
      for (const key of shapes[next()] ?? []) container[key] = decode(next());
    }
  }
  return containers[rootIndex];
}

function compress(section: Section): Uint8Array {
  return deflateRawSync(JSON.stringify(section), { level: 1 });
}
