/** Lowers calls, which in Ruby need neither parentheses nor a receiver. */
import {
  type Expression,
  first,
  global,
  instance,
  invoke,
  member,
  superOf,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { pass } from "./arguments.ts";
import { visitBlock } from "./blocks.ts";
import { likelyResult, likelyYielded, words } from "./collections.ts";
import { makesClass, visitMadeClass } from "./definitions.ts";
import { visitMacro } from "./macros.ts";
import { noteGlobalMixins, noteLoadPath, visitRequire } from "./requires.ts";
import { isSignature, visitCast } from "./types.ts";
import { argumentsOf, blockIn, isConstant, literalName, type Place, type Walk, withVocabulary } from "./walk.ts";
import { yielderOf } from "./yielders.ts";

const SENDERS = new Set(["send", "__send__", "public_send", "try", "try!"]);
const EVALUATORS = /^(?:instance|class|module)_(?:eval|exec)$/;
const VISIBILITIES = new Set(["private", "protected", "public", "private_class_method", "private_constant"]);
/** Even in a singleton method, their blocks become the code of instances. */
const DEFINERS = words("define_method test it should context setup teardown");
const KERNEL_FUNCTIONS = words(`puts print printf pp p warn raise fail abort exit sleep rand loop lambda proc sprintf
  catch throw binding caller block_given? require require_relative at_exit Array Hash String Integer Float Rational`);

export function visitCall(walk: Walk, node: SyntaxNode): Expression {
  const receiverNode = node.field("receiver");
  const method = node.field("method");
  const name = method?.text ?? "call";
  if (makesClass(node)) return visitMadeClass(walk, node);
  if ((name === "let" || name === "cast") && receiverNode?.text === "T") return visitCast(walk, node);
  noteGlobalMixins(walk, node, name);
  if (isSignature(node) || visitRequire(walk, node, name)) return UNKNOWN;
  if (walk.hooks.some((hook) => hook.visitCall?.(walk, node, name))) return UNKNOWN;
  if (!receiverNode && visitMacro(walk, node, name)) return UNKNOWN;

  const receiver = receiverNode ? walk.visit(receiverNode) : undefined;
  const args = argumentsOf(node);
  noteLoadPath(walk, receiverNode, args.at(-1));
  const sent = SENDERS.has(name) ? literalName(args[0]) : undefined;
  const word = { text: sent ?? name, line: (method ?? node).line };
  const yielded = first(
    invoke(receiver ?? walk.place.self, yielderOf(name)),
    invoke((!receiver && walk.place.vocabulary) || UNKNOWN, yielderOf(name)),
    likelyYielded(walk, receiver ?? UNKNOWN, name),
  );
  let blockResult = UNKNOWN;
  const values = args.map((argument) => {
    const shorthand = argument.type === "block_argument" ? literalName(argument.children[0]) : undefined;
    if (shorthand) blockResult = send(walk, yielded, { text: shorthand, line: argument.line });
    return shorthand ? UNKNOWN : walk.visit(argument);
  });
  pass(walk, node, receiver, values);
  const result = method?.type === "super" ? visitSuper(walk, method) : send(walk, receiver, word);
  const block = node.field("block");
  const given = name === "new" ? result : yielded;
  if (block) blockResult = visitBlock(walk, block, given, placeOfBlock(walk, node, name, receiver));
  // A class from outside the repository still makes an instance of itself.
  if (name === "new" && receiver && isConstant(receiverNode)) return first(result, instance(receiver));
  const made = walk.hooks.map((hook) => hook.madeBy?.(node, name) ?? UNKNOWN);
  return first(result, ...made, likelyResult(walk, receiver ?? walk.place.self, name, blockResult));
}

/** A bare name is a local if one was assigned above, and otherwise a call. */
export function visitIdentifier(walk: Walk, node: SyntaxNode): Expression {
  const name = node.text;
  const local = walk.place.flow.get(name);
  if (local) {
    walk.facts.accountFor(node);
    return local;
  }
  if (name === "__FILE__" || name === "__LINE__") return UNKNOWN;
  if (visitMacro(walk, node, name)) return UNKNOWN;
  return first(send(walk, undefined, node), likelyResult(walk, walk.place.self, name, UNKNOWN));
}

export function visitSuper({ facts, place }: Walk, node: SyntaxNode): Expression {
  const { owner, method } = place;
  if (!owner || !method || method.local) return UNKNOWN;
  const word = { text: method.name, line: node.line };
  // Modules stand before the superclass in the order of look-up, but rarely have a constructor.
  const superclass = owner.supertypes?.find(({ relation }) => relation === "inherits")?.type;
  const constructs = superclass ? typeOf(instance(superclass)) : UNKNOWN;
  const callee = method.kind === "constructor" ? constructs : facts.member(superOf(owner), word, "function");
  return callee === UNKNOWN ? UNKNOWN : facts.call(callee, node, [], () => UNKNOWN);
}

/** Records a call. Ruby has no overloads, so its arguments play no part in linking it. */
export function send(walk: Walk, receiver: Expression | undefined, word: Word): Expression {
  const { facts, place } = walk;
  const target = receiver ?? place.self;
  if (word.text === "class") return typeOf(target);
  if (!receiver && VISIBILITIES.has(word.text)) return UNKNOWN;
  facts.accountFor(word);
  const record = (callee: Expression): Expression => facts.call(callee, word, [], () => UNKNOWN);
  if (word.text === "new" && target !== UNKNOWN && (receiver || place.side === "static")) {
    const made = record(target);
    // In a singleton method it makes an instance of whichever subclass the method is called on.
    return target.kind === "typeOf" && target.value.kind === "self" ? target.value : made;
  }
  const isFunction = !receiver && (!place.owner || facts.localNamed(word.text, "function"));
  const outside = receiver ? UNKNOWN : libraryFunction(walk, word.text);
  if (isFunction && outside === UNKNOWN) return record(facts.name(word, "function"));
  if (isFunction) return record(first(facts.silentName(word, "function"), outside));
  const isTopLevel = !receiver && walk.functions.has(word.text);
  if (!isTopLevel && outside === UNKNOWN) return record(facts.member(target, word, "function"));
  const own = member(target, word.text, "function");
  return record(first(own, isTopLevel ? facts.silentName(word, "function") : UNKNOWN, outside));
}

/** What a call without a receiver runs if the repository has no such method. */
function libraryFunction({ place, hooks }: Walk, name: string): Expression {
  if (KERNEL_FUNCTIONS.has(name)) return global(`Kernel.${name}`);
  if (!place.vocabulary) return UNKNOWN;
  const missing = hooks.map((hook) => hook.missingMethod?.(place, name) ?? UNKNOWN);
  return first(member(place.vocabulary, name, "function"), ...missing);
}

function placeOfBlock(walk: Walk, call: SyntaxNode, method: string, receiver: Expression | undefined): Place {
  const { place } = walk;
  if (receiver && EVALUATORS.test(method)) return { ...blockIn(place), self: receiver, vocabulary: undefined };
  // A loop in a class body runs at once, so it is more of the body.
  if (receiver && /^each/.test(method)) return { ...place, loop: literalLoop(call) };
  const isForInstances = !receiver && place.method?.static && DEFINERS.has(method);
  if (isForInstances) return { ...blockIn({ ...place, method: undefined }), method: place.method };
  return withVocabulary(walk, blockIn(place), call);
}

function literalLoop(call: SyntaxNode): Place["loop"] {
  const list = call.field("receiver");
  const variable = call.field("block")?.field("parameters")?.children[0]?.text ?? "it";
  return list?.type.endsWith("array") ? { variable, names: list.children } : undefined;
}
