/** The built-in types and functions through which types flow. `__Array` and `__ClassString` stand for native types. */

const KEYED = "@template K\n * @template V";

const TYPES = `
/** @template T */
class __ClassString {}
${keyed("interface Traversable", "")}
${keyed("interface ArrayAccess", "")}
${keyed("interface IteratorAggregate extends Traversable", "")}
${keyed("interface Iterator extends Traversable", "/** @return V */ function current(); /** @return K */ function key();")}
${keyed("class __Array implements Traversable, ArrayAccess", "")}
${keyed("class Generator implements Iterator", "")}
${keyed("class ArrayIterator implements Iterator, ArrayAccess", "")}
${keyed("class ArrayObject implements Traversable, ArrayAccess", "")}
/**
 * @template V
 * @implements Traversable<int, V>
 */
class SplDoublyLinkedList implements Traversable { ${returning("V", "pop shift top bottom dequeue")} }
${["SplQueue", "SplStack"].map((name) => `/** @template V\n * @extends SplDoublyLinkedList<V> */ class ${name} extends SplDoublyLinkedList {}`).join("\n")}`;

const FUNCTIONS = [
  functions("reset end current next prev array_pop array_shift array_first array_last", "V", "iterable<K, V>"),
  functions(
    "array_values array_reverse array_slice array_splice array_unique array_merge array_replace iterator_to_array " +
      "array_diff array_diff_key array_intersect array_intersect_key",
    "array<K, V>",
    "iterable<K, V>",
  ),
  functions("array_filter", "array<K, V>", "array<K, V>", "callable(V, K)"),
  functions("array_find", "V", "array<K, V>", "callable(V, K)"),
  functions("array_walk array_any array_all", "bool", "array<K, V>", "callable(V, K)"),
  functions("usort uasort", "bool", "array<K, V>", "callable(V, V)"),
  functions("array_map", "array<K, R>", "callable(V): R", "array<K, V>"),
  functions("array_reduce", "R", "array<K, V>", "callable(mixed, V): R"),
  functions("call_user_func", "R", "callable(): R"),
  functions("get_class", "class-string<V>", "V"),
];

/** A mock counts as the class that it stands in for, which is how tests are tied to the code that they exercise. */
const PHPUNIT = `
namespace PHPUnit\\Framework;
use PHPUnit\\Framework\\MockObject\\{MockBuilder, MockObject};
class TestCase {
  ${makers("createMock createStub createPartialMock createConfiguredMock getMockForAbstractClass", "T&MockObject")}
  ${makers("getMockBuilder", "MockBuilder<T>")}
}
namespace PHPUnit\\Framework\\MockObject;
/** @template T */
class MockBuilder {
  ${returning("T&MockObject", "getMock getMockForAbstractClass")}
  ${returning("static", "onlyMethods addMethods setMethods setConstructorArgs disableOriginalConstructor")}
}
class MockObject { ${returning("InvocationMocker", "expects method")} }
class InvocationMocker { ${returning("static", "method with will willReturn willReturnCallback willReturnMap")} }`;

export const LIBRARY = { "": `<?php${TYPES}\n${FUNCTIONS.join("\n")}${PHPUNIT}` };

function makers(methods: string, type: string): string {
  const doc = `/** @template T\n * @param class-string<T> $class\n * @return ${type} */`;
  return methods.replace(/\w+/g, (name) => `${doc} function ${name}($class, ...$rest) {}`);
}

/** A type with keys and values, which it passes on to each of its supertypes. */
function keyed(header: string, body: string): string {
  const supertypes = header.split(/,? /).slice(3);
  return `/** ${KEYED}${supertypes.map((name) => `\n * @extends ${name}<K, V>`).join("")} */ ${header} { ${body} }`;
}

function returning(type: string, methods: string): string {
  return methods.replace(/\w+/g, (name) => `/** @return ${type} */ function ${name}() {}`);
}

function functions(names: string, returned: string, ...parameters: readonly string[]): string {
  const tags = parameters.map((type, index) => `\n * @param ${type} $p${index}`).join("");
  const list = parameters.map((_, index) => `$p${index} = null`).join(", ");
  const doc = `/** ${KEYED}\n * @template R${tags}\n * @return ${returned} */`;
  return names.replace(/\w+/g, (name) => `${doc} function ${name}(${list}, ...$rest) {}`);
}
