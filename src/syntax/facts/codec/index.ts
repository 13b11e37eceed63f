/**
 * Packs a file's facts, which share parts and hold cycles, into bytes.
 *
 * The outline and all that it reaches come first, so it can be unpacked and hashed without the body.
 */
import { hashOf } from "../../../scan/text.ts";
import type { Op } from "../../program/program.ts";
import type { Expression } from "../expressions.ts";
import type { Body, Declaration, FileFacts, Outline } from "../facts.ts";
import { FactsReader } from "./facts-reader.ts";
import { FactsWriter } from "./facts-writer.ts";
import { withoutLines } from "./section.ts";

export interface PackedFacts {
  readonly outline: Uint8Array;
  readonly body: Uint8Array;
  /** Changes whenever linking another file could notice. Moving code up or down does not change it. */
  readonly interfaceHash: string;
  /** Those that it declares or uses. */
  readonly names: ReadonlySet<string>;
}

export interface UnpackedOutline {
  readonly outline: Outline;
  /** Every object literal that the outline reaches. */
  readonly records: readonly Extract<Expression, { kind: "record" }>[];
  unpackBody(bytes: Uint8Array): Body;
  unpackProgram(bytes: Uint8Array): Op;
}

export function packFacts(facts: FileFacts): PackedFacts {
  const writer = new FactsWriter();
  const outline = writer.outline(facts.outline);
  return { outline, body: writer.body(facts.body), interfaceHash: hashOf(withoutLines(outline)), names: writer.names };
}

/** It points into the outline as a body does, so it fits the outline of any extraction of the same text. */
export function packProgram(outline: Outline, root: Op): Uint8Array {
  const writer = new FactsWriter();
  writer.outline(outline);
  return writer.program(root);
}

export function unpackOutline(bytes: Uint8Array): UnpackedOutline {
  const declarations: Declaration[] = [];
  const expressions: Expression[] = [];
  const outline = new FactsReader(bytes, declarations, expressions).outline();
  return {
    outline,
    records: expressions.filter((expression) => expression.kind === "record"),
    unpackBody: (body) => new FactsReader(body, declarations, [...expressions]).body(),
    unpackProgram: (program) => new FactsReader(program, declarations, [...expressions]).program(),
  };
}
