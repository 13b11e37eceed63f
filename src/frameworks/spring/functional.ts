/** Functional endpoints of WebFlux and Spring MVC, by their builders and their Kotlin DSL. */
import type { Call } from "../wiring/call.ts";
import type { CallRule, Run } from "../wiring/rules.ts";
import { ABSENT, either, list, text, type Value } from "../wiring/value.ts";
import { verbsOf } from "../wiring/verbs.ts";
import { contextPathOf } from "./settings.ts";

const PACKAGES = ["org.springframework.web.reactive.function.server", "org.springframework.web.servlet.function"];
const VERBS = "{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS}";
const DSL = "org.springframework.RouterFunctionDsl";

export const FUNCTIONAL_RULES: Readonly<Record<string, CallRule>> = {
  ...Object.fromEntries(PACKAGES.flatMap((name) => Object.entries(rulesIn(name)))),
  [`*.${VERBS}`](call, run) {
    if (run.ambient?.name === DSL && !call.hasReceiver && call.args.length > 1) addVerb(run.ambient, call, run);
  },
  "*.nest"(call, run) {
    if (run.ambient?.name !== DSL) return;
    const inner = nested(run.ambient, call.receiver, DSL, run);
    run.invoke(call.arg(0), [], { ambient: inner });
    return inner;
  },
};

function rulesIn(name: string): Record<string, CallRule> {
  const [builder, router, predicate] = [
    `${name}.RouterFunctions.Builder`,
    `${name}.RouterFunction`,
    `${name}.RequestPredicate`,
  ];
  const addRoute = (to: Value, call: Call, run: Run): Value => {
    for (const test of call.arg(0).options())
      run.route(to, { methods: test.field("method"), path: pathOf(test), handler: call.arg(1) });
    return to;
  };
  const addNested = (to: Value, call: Call, run: Run): Value => {
    const [inner, content] = [nested(to, call.arg(0), builder, run), call.arg(1)];
    const isFunction = content.shape.kind === "function";
    const given = isFunction ? run.invoke(content, [inner]) : content;
    if (!isFunction || run.parametersOf(content).length === 0) run.mount(inner, given, { replacesPrefix: true });
    return to;
  };
  return {
    [`${name}.RequestPredicates.${VERBS}`]: (call, run) =>
      run.make(predicate, { method: text(call.word), path: call.arg(0) }),
    [`${name}.RequestPredicates.path`]: (call, run) => run.make(predicate, { path: call.arg(0) }),
    [`${name}.RequestPredicates.{accept,contentType,headers,param,queryParam,all}`]: (_, run) => run.make(predicate),
    [`${name}.RequestPredicates.method`]: (call, run) =>
      run.make(predicate, { method: list(verbsOf(call.arg(0)).map((verb) => text(verb))) }),
    [`${predicate}.or`]: (call) => either([call.receiver, call.arg(0)]),
    [`${predicate}.and`](call, run) {
      const both = call.receiver.options().map((test) => {
        const given = (field: string): Value => (test.field(field).isGiven ? test : call.arg(0)).field(field);
        return run.make(predicate, { method: given("method"), path: given("path") });
      });
      return either(both);
    },
    [`${name}.RouterFunctions.route`]: (call, run) =>
      call.args.length > 0 ? addRoute(root(router, run), call, run) : root(builder, run),
    [`${name}.RouterFunctions.nest`]: (call, run) => addNested(root(router, run), call, run),
    [`${name}.{router,coRouter}`](call, run) {
      const dsl = root(DSL, run);
      run.invoke(call.arg(0), [], { ambient: dsl });
      return dsl;
    },
    ...Object.fromEntries(
      [builder, router].flatMap((type): [string, CallRule][] => [
        [`${type}.${VERBS}`, (call, run) => addVerb(call.receiver, call, run)],
        [`${type}.{route,andRoute}`, (call, run) => addRoute(call.receiver, call, run)],
        [`${type}.{path,nest,andNest}`, (call, run) => addNested(call.receiver, call, run)],
        [
          `${type}.{add,and,andOther}`,
          ({ receiver, args: [other = ABSENT] }, run) => {
            run.mount(receiver, other, { replacesPrefix: true });
            return receiver;
          },
        ],
        [
          `${type}.{filter,before}`,
          ({ receiver, args }, run) => {
            run.guard(receiver, args);
            return receiver;
          },
        ],
        [`${type}.{build,after,onError,withAttribute}`, ({ receiver }) => receiver],
      ]),
    ),
  };
}

/** A router function is served as a bean, unless it is seen to be nested in another. */
function root(type: string, run: Run): Value {
  const router = run.make(type);
  run.serve(router);
  run.prefix(router, contextPathOf(run));
  return router;
}

function nested(parent: Value, test: Value, type: string, run: Run): Value {
  const inner = run.make(type);
  run.mount(parent, inner, { path: pathOf(test) });
  return inner;
}

function addVerb(router: Value, call: Call, run: Run): Value {
  const path = call.args.length > 1 ? pathOf(call.arg(0)) : list([]);
  run.route(router, { methods: call.word, path, handler: call.arg(-1) });
  return router;
}

/** Of a string or a predicate. One that tests a header has none. */
function pathOf(test: Value): Value {
  const { call } = test.source;
  if (test.object?.isMade) return list(test.options().map((each) => each.field("path")));
  if (call?.word === "and") return list([call.receiver, call.arg(0)].map(pathOf));
  if (call?.word === "path") return call.arg(0);
  return call && /^(?:accept|contentType|headers)$/.test(call.word) ? ABSENT : test;
}
