/** Gives the parameters of a pytest test what the fixtures of their names provide. */

import { decoratorsOf } from "../../languages/python/definitions.ts";
import { elementOf } from "../../languages/python/protocols.ts";
import type { Frame, PythonHooks, Walk } from "../../languages/python/walk.ts";
import {
  declared,
  type Expression,
  first,
  global,
  instance,
  invoke,
  self,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import { type Declaration, UNASKED } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { CONFTEST_STYLE } from "./conftest.ts";

/** So many `conftest.py` files above a test are searched. */
const CONFTEST_LEVELS = ["0", "1", "2"];

/** The types of the fixtures that come with pytest and pytest-mock. */
const BUILT_IN = new Map([
  ["capfd", "pytest.CaptureFixture"],
  ["caplog", "pytest.LogCaptureFixture"],
  ["capsys", "pytest.CaptureFixture"],
  ["mocker", "pytest_mock.MockerFixture"],
  ["monkeypatch", "pytest.MonkeyPatch"],
  ["tmp_path", "pathlib.Path"],
  ["tmp_path_factory", "pytest.TempPathFactory"],
]);

export const hooks: PythonHooks = {
  argumentFor: (walk, parameter, { owner }, decorators) =>
    owner.name.startsWith("test_") || decorators.includes("fixture") ? fixtureValue(walk, parameter, owner) : undefined,
  afterFunction(walk, node, inner, decorators) {
    if (decorators.includes("fixture")) declareFixture(walk, node, inner);
    else if (inner.owner.name.startsWith("pytest_")) inner.owner.fixture = UNASKED;
  },
};

/** A fixture that asks for its own name extends the one further out. */
function fixtureValue({ facts, frame }: Walk, name: string, asker: Declaration): Expression {
  const homes = CONFTEST_LEVELS.map((level): Expression => facts.module(level, CONFTEST_STYLE));
  const nearby = frame.kind === "class" ? [self(frame.owner), declared(facts.file)] : [declared(facts.file)];
  const searched = [...nearby.slice(name === asker.name ? 1 : 0), ...homes];
  const builtIn = BUILT_IN.get(name);
  const provided = searched.map((home) => invoke(home, providerName(name)));
  return first(...provided, builtIn ? instance(global(builtIn)) : UNKNOWN);
}

/** Only fixtures get a provider, so no other function of the name can be taken for one. */
function declareFixture({ facts }: Walk, node: SyntaxNode, { owner, yielded }: Frame): void {
  const options = decoratorsOf(node).flatMap((decorator) => decorator.field("arguments")?.children ?? []);
  const optionNamed = (key: string) => options.find((option) => option.field("name")?.text === key)?.field("value");
  const name = optionNamed("name")?.child("string_content")?.text ?? owner.name;
  owner.fixture = optionNamed("autouse")?.type === "true" ? UNASKED : name;
  const result = owner.type ? instance(owner.type) : (owner.value ?? UNKNOWN);
  const provider = facts.declare({ kind: "function", name: providerName(name), node, hidden: true });
  provider.value = yielded.length > 0 ? elementOf(result) : result;
}

function providerName(fixture: string): string {
  return `<fixture ${fixture}>`;
}
