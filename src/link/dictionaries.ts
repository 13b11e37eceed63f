/** Members that no declaration names, in languages where `a.b` and `a["b"]` are the same. */
import { qualify } from "../graph/ids.ts";
import { INDEX_MEMBER } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { memberOf } from "./members.ts";
import { read } from "./read.ts";
import type { SourceFile } from "./source-file.ts";
import type { Value } from "./values.ts";

/** The member of that name, or else a value of what the receiver's index signature holds. */
export function memberOrEntry(binder: Binder, receiver: Value, name: string, from: SourceFile): Value | undefined {
  const member = memberOf(binder, receiver, name, "value", from);
  const { dictionaryType } = from.rules;
  if (!dictionaryType || receiver.kind === "owner") return member;
  const isUndeclared = !member || (member.kind === "path" && member.name === qualify(dictionaryType, name));
  const entry = isUndeclared ? memberOf(binder, receiver, INDEX_MEMBER, "value", from) : undefined;
  return entry ? read(binder, entry) : member;
}
