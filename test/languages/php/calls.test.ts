import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

/** The methods that the function or method `run` calls in the repository. */
async function calledByRun(source) {
  const graph = await chart(`
//- a.php
<?php namespace Port;
class Ship { function sail() {} }
class Kite { function sail() {} }
${source}`);
  expect(graph.diagnostics()).toEqual([]);
  return graph.edges("calls").flatMap((edge) => /[#.]run -> a\.php#(.*\..*)/.exec(edge)?.[1] ?? []);
}

test.each([
  ["a nullable parameter", "function run(?Ship $s) { $s?->sail(); }"],
  ["the latest assignment", "function run(Kite $s) { $s = new Ship; $s->sail(); }"],
  ["a branch that returns", "function run(Ship $s) { if (x()) { $s = new Kite; return; } $s->sail(); }"],
  ["the other branch", "function run(Ship $s) { if (x()) { $s = new Kite; } else { $s->sail(); } }"],
  ["instanceof", "function run(Ship|Kite $s) { if ($s instanceof Ship) $s->sail(); }"],
  ["an early exit", "function run($s) { if (!$s instanceof Ship) throw x(); $s->sail(); }"],
  ["a narrowed property", "function run($o) { return $o->s instanceof Ship && $o->s->sail(); }"],
  ["a narrowing that has ended", "function run(Ship $s) { if ($s instanceof Kite) x(); $s->sail(); }"],
  ["catch", "function run() { try { x(); } catch (Ship $s) { $s->sail(); } }"],
  ["a promoted property", "class A { function __construct(private Ship $s) {} function run() { $this->s->sail(); } }"],
  [
    "an assigned property",
    "class A { function run() { $this->s->sail(); } var $s; function set(Ship $s) { $this->s = $s; } }",
  ],
  [
    "an undeclared property",
    "class A { function run() { $this->s->sail(); } function set() { $this->s = new Ship; } }",
  ],
  ["a static property", "class A { static Ship $s; function run() { self::$s->sail(); } }"],
  [
    "@param",
    "/** @param Kite $k\n * @param Ship[] $all */ function run($k, array $all) { foreach ($all as $s) $s->sail(); }",
  ],
  [
    "@var on a property",
    "class A { /** @var array<string, Ship> */ private $all; function run() { $this->all['x']->sail(); } }",
  ],
  ["an inline @var", "function run() { /** @var Ship $s */ $s = new Kite; $s->sail(); }"],
  ["an array shape", "/** @param array{k: Kite, s?: Ship} $a */ function run($a) { $a['s']->sail(); }"],
  ["a list", "/** @param array{Kite, Ship} $a */ function run($a) { [, $s] = $a; $s->sail(); }"],
  ["an appended element", "function run() { $all = []; $all[] = new Ship; end($all)->sail(); }"],
  ["a variadic parameter", "function run(Ship ...$all) { $all[0]->sail(); }"],
  ["a closure's use", "function run(Ship $s) { return function () use ($s) { $s->sail(); }; }"],
  ["array_map", "/** @param list<Ship> $all */ function run($all) { array_map(fn ($s) => $s->sail(), $all); }"],
  ["an inferred result", "function make() { return new Ship; } function run() { make()->sail(); }"],
  ["a class name", "function run() { $name = Ship::class; (new $name)->sail(); }"],
  [
    "class-string",
    "/** @template T\n * @param class-string<T> $c\n * @return T */ function make($c) {} function run() { make(Ship::class)->sail(); }",
  ],
  [
    "@extends",
    "/** @template T */ class Box { /** @var T */ var $it; } /** @extends Box<Ship> */ class A extends Box {} function run(A $a) { $a->it->sail(); }",
  ],
  [
    "@implements",
    "/** @implements \\IteratorAggregate<Ship> */ class A implements \\IteratorAggregate {} function run(A $a) { foreach ($a as $s) $s->sail(); }",
  ],
  [
    "an inherited docblock",
    "interface I { /** @param Ship[] $all */ function run(array $all); } class A implements I { function run(array $all) { $all[0]->sail(); } }",
  ],
  ["@property", "/** @property Ship $s */ class A {} function run(A $a) { $a->s->sail(); }"],
  ["@method", "/** @method static Ship make(int $n) */ class A {} function run() { A::make(1)->sail(); }"],
  ["@mixin", "/** @mixin Ship */ class A {} function run(A $a) { $a->sail(); }"],
  ["a class name in a string", "function run() { $name = 'Port\\Ship'; $name::sail(); }"],
  [
    "a mock",
    "class T extends \\PHPUnit\\Framework\\TestCase { function run() { $this->createMock(Ship::class)->sail(); } }",
  ],
  [
    "a mock builder",
    "class T extends \\PHPUnit\\Framework\\TestCase { function run() { $this->getMockBuilder(Ship::class)->onlyMethods([])->getMock()->sail(); } }",
  ],
  ["a string", 'function run(Ship $s) { return "{$s->sail()}"; }'],
])("a receiver is typed through %s", async (_, source) => {
  expect(await calledByRun(source)).toEqual(["Ship.sail"]);
});

test("a variable that branches assign may be either", async () => {
  const source = "function run() { if (x()) $s = new Ship; else $s = new Kite; $s->sail(); }";
  expect(await calledByRun(source)).toEqual(["Kite.sail", "Ship.sail"]);
});

test("a closure does not see the variables that it does not use", async () => {
  expect(await calledByRun("function run(Ship $s) { return function () { $s->sail(); }; }")).toEqual([]);
});

test("a trait's method wins over the parent's, which parent still reaches", async () => {
  const source = (call) =>
    `trait Flies { function sail() {} } class A extends Ship { use Flies; function run() { ${call}; } }`;
  expect(await calledByRun(source("$this->sail()"))).toEqual(["Flies.sail"]);
  expect(await calledByRun(source("parent::sail()"))).toEqual(["Ship.sail"]);
});

test("insteadof and as choose among the methods of traits", async () => {
  const source = (call) => `
trait A { function go() {} } trait B { function go() {} }
class C { use A, B { B::go insteadof A; A::go as walk; } function run() { ${call}; } }`;
  expect(await calledByRun(source("$this->go()"))).toEqual(["B.go"]);
  const graph = await chart(`//- a.php\n<?php ${source("$this->walk()")}`);
  expect(graph.edges("calls")).toEqual(["a.php#C.run -> a.php#C.walk", "a.php#C.walk -> a.php#A.go"]);
});

test("static stands for the class that the call names", async () => {
  const source = `
class Base { static function make(): static {} function go() {} }
class Sub extends Base { function go() {} }
function run() { Sub::make()->go(); }`;
  expect(await calledByRun(source)).toEqual(["Base.make", "Sub.go"]);
});

test("new and parent::__construct run the nearest constructor", async () => {
  const classes = "class Base { function __construct() {} } class Mid extends Base {}";
  expect(await calledByRun(`${classes} function run() { new Mid; }`)).toEqual(["Base.__construct"]);
  const sub =
    "class Sub extends Mid { function __construct() {} function run() { parent::__construct(); new static; } }";
  expect(await calledByRun(`${classes} ${sub}`)).toEqual(["Base.__construct", "Sub.__construct"]);
});

test("an enum's cases are its instances", async () => {
  const source = "enum Wind: int { case Calm = 0; function blow() {} } function run() { Wind::Calm->blow(); }";
  expect(await calledByRun(source)).toEqual(["Wind.blow"]);
});
