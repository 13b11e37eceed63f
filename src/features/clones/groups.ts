/** Turns a group of copies into what is reported about it. */

import { createHash } from "node:crypto";
import { compareText } from "../../base/order.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { differencesIn } from "./differences.ts";
import { type Copies, duplicatedLinesOf, typeBetween } from "./grouping.ts";
import type { CloneGroup, CloneMember } from "./result.ts";
import { type CloneSource, suggestionFor } from "./suggestion.ts";

const ID_LENGTH = 10;

export function groupIdOf(copies: Copies): string {
  const nodes = copies.map(({ node }) => node).sort(compareText);
  return createHash("sha256").update(nodes.join("\0")).digest("hex").slice(0, ID_LENGTH);
}

export async function describeGroup(source: CloneSource, copies: Copies): Promise<CloneGroup> {
  const first = copies[0].unit;
  const members = copies.map(
    ({ unit, node, similarity }): CloneMember => ({
      node,
      fqn: qualifiedNameOf({ id: node, path: unit.path }),
      file: unit.path,
      startLine: unit.startLine,
      endLine: unit.endLine,
      tokens: unit.tokens,
      type: typeBetween(first, unit),
      similarity: Math.floor(similarity * 1000) / 1000,
    }),
  );
  const differences = differencesIn(source.fingerprints, copies);
  return {
    id: groupIdOf(copies),
    type: members.reduce((loosest, member) => (member.type > loosest.type ? member : loosest)).type,
    similarity: members.reduce((lowest, { similarity }) => Math.min(lowest, similarity), 1),
    consistent: differences.isConsistent,
    language: first.language,
    duplicatedLines: duplicatedLinesOf(copies),
    members,
    suggestion: await suggestionFor(source, copies, differences),
  };
}
