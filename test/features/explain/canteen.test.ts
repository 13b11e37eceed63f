import { describe, expect, test } from "vitest";
import { canteenFiles, canteenPath } from "../../support/canteen.ts";
import { dropsOf, explainer, namesOf, PAPER, recordsOf } from "./explainer.ts";

const explain = await explainer(canteenFiles());

const idOf = (name) => `${canteenPath(name)}#${name.split("/")[1]}`;

describe.each(["paper", "improved"])("under the %s profile", (profile) => {
  test.each([
    [2, "redeem", "OrderRepository.save(Order)", ["VoucherRepository.save(Voucher)"]],
    [3, "lookUp", "DinerRepository.search(String)", ["Dish", "Voucher"].map((of) => `${of}Repository.search(String)`)],
    [
      4,
      "closeDay",
      "OrderRepository.purgeArchived()",
      ["Voucher", "Dish", "Diner"].map((of) => `${of}Repository.purgeArchived()`),
    ],
  ])("a group of %i siblings collapses to their parent and a delegate", async (_, target, delegate, replaces) => {
    const result = await explain(target, { profile });
    expect(result.callees.slice(0, 2)).toMatchObject([
      { fqn: "Repository", distance: 1, score: 0.6, reason: { kind: "collapsed-parent", replaces } },
      { fqn: delegate, distance: 1, mode: "FULL_BODY", reason: { kind: "delegate", replaces } },
    ]);
    expect(dropsOf(result).filter((drop) => drop.includes("Repository"))).toEqual(
      replaces.map((fqn) => `${fqn} collapsed`),
    );
    expect(result.callees[0].reason.path).toEqual([
      { from: result.enclosing[0], to: result.callees[1].declaringClass, type: "field" },
      { from: result.callees[1].declaringClass, to: idOf("storage/Repository"), type: "inheritance" },
    ]);
  });

  test("a parent shows only its methods of the callees' name", async () => {
    expect((await explain("redeem", { profile })).callees[0].fragment).toBe("    public abstract T save(T row);");
  });

  test("selection-only shows no callee, and asks for no citation", async () => {
    const { callees, dropped, prompt } = await explain("placeOrder", { profile, mode: "selection-only" });
    expect(callees).toEqual([]);
    expect(dropped.map(({ why }) => why)).toEqual(Array(13).fill("cap"));
    expect(prompt).not.toContain("[1]");
  });

  test("legacy shows the signatures of the first five methods", async () => {
    const result = await explain("placeOrder", { profile, mode: "legacy" });
    expect(recordsOf(result)).toEqual([
      "Repository.find(String) call-only null",
      "Checks.require(boolean,String) call-only null",
      "Diner.isBlocked() call-only null",
      "Order.Order(String,Diner) call-only null",
      "OrderService.nextId() call-only null",
    ]);
    expect(result.dropped.map(({ why }) => why)).toEqual(Array(8).fill("cap"));
  });

  test("signatures keeps the callees of bodies, without a body", async () => {
    const [signatures, bodies] = [
      await explain("placeOrder", { profile, mode: "signatures" }),
      await explain("placeOrder", { profile }),
    ];
    expect(namesOf(signatures)).toEqual(namesOf(bodies));
    expect(signatures.callees.filter(({ mode, fragment }) => mode === "FULL_BODY" || fragment.includes("{"))).toEqual(
      [],
    );
  });

  test("a comparison gives what each mode's own prompt takes", async () => {
    const { comparison } = await explain("closeDay", { profile, compare: true });
    expect(comparison.map(({ mode, kept, callees }) => `${mode} ${kept}/${callees}`)).toEqual([
      "selection-only 0/4",
      "legacy 4/4",
      "signatures 4/4",
      "bodies 4/4",
    ]);
    for (const { mode, tokens } of comparison)
      expect(tokens).toBe((await explain("closeDay", { profile, mode })).tokens);
  });
});

test("the paper keeps one callee for each class that it reaches", async () => {
  const result = await explain("placeOrder", PAPER);
  expect(recordsOf(result)).toEqual([
    "OrderService.nextId() self 0 body",
    "PaymentGateway.charge(Diner,Money) reachable 1",
    "OrderRepository.save(Order) reachable 1 body",
    "Announcer.announce(Order) reachable 1",
    "Entity collapsed-parent 1 body",
    "Diner.isBlocked() delegate 1 body",
    "Receipt.Receipt(String,Money) reachable 1 body",
    "Repository.find(String) reachable 2",
  ]);
  expect(dropsOf(result)).toEqual([
    "Checks.require(boolean,String) unreachable",
    "Order.Order(String,Diner) collapsed",
    "OrderService.checkAllergies(Diner,Dish) duplicate",
    "Order.add(Dish) duplicate",
    "Order.total() duplicate",
    "Order.setStatus(OrderStatus) duplicate",
  ]);
  expect(result.callees.map(({ score }) => score)).toEqual([2, 0.6, 0.6, 0.6, 0.4, 0.4, 0.4, 0.15]);
  for (const { tokens, fragment } of result.callees) expect(tokens).toBe(Math.ceil(fragment.length / 4));
  expect(result.budget).toBe(2000);
});

test("the improved profile keeps every method, the static helper and the one implementation", async () => {
  const result = await explain("placeOrder");
  expect(recordsOf(result)).toEqual([
    "OrderService.nextId() self 0 body",
    "OrderService.checkAllergies(Diner,Dish) self 0 body",
    "PaymentGateway.charge(Diner,Money) reachable 1",
    "PrepaidCardGateway.charge(Diner,Money) delegate 1 body",
    "OrderRepository.save(Order) reachable 1 body",
    "Announcer.announce(Order) reachable 1",
    // Called twice, so it leads its equals.
    "Order.total() reachable 1 body",
    "Diner.isBlocked() reachable 1 body",
    "Order.Order(String,Diner) reachable 1 body",
    "Order.add(Dish) reachable 1 body",
    "Order.setStatus(OrderStatus) reachable 1 body",
    "Receipt.Receipt(String,Money) reachable 1 body",
    "Checks.require(boolean,String) call-only null body",
    "Repository.find(String) reachable 2",
  ]);
  expect(result.dropped).toEqual([]);
  expect(result.callees[12]).toMatchObject({
    score: 0.3,
    reason: {
      node: idOf("util/Checks"),
      path: [{ from: idOf("service/OrderService"), to: idOf("util/Checks"), type: "call" }],
      text: "in Checks, called on line 40",
    },
  });
  expect(result.callees[3].reason.path.map(({ type }) => type)).toEqual(["field", "interface"]);
});

test("siblings that are not alike collapse only as published, and then into the whole parent", async () => {
  const [paper, improved] = [await explain("dispute", PAPER), await explain("dispute")];
  expect(dropsOf(paper)).toEqual(["OrderRepository.refund(String) collapsed"]);
  expect(paper.callees[0].fragment).toMatch(/public abstract class Repository.*protected T put/s);
  expect(improved.dropped).toEqual([]);
});

test("a parent without such a method shows only its header in the improved profile", async () => {
  expect((await explain("closeDay")).callees[0].fragment).toBe("public abstract class Repository<T extends Entity>");
});

test("clones stay apart where collapsing them would cost more", async () => {
  const files = canteenFiles();
  const parent = canteenPath("storage/Repository");
  const failures = "IllegalStateException, IllegalArgumentException, UnsupportedOperationException, SecurityException";
  files.set(parent, files.get(parent).replace(/(abstract .* save\(.*\));/, `$1 throws ${failures};`));
  const withLongParent = await explainer(files);
  expect(namesOf(await withLongParent("redeem", { mode: "signatures" })).slice(0, 2)).toEqual([
    "OrderRepository.save(Order)",
    "VoucherRepository.save(Voucher)",
  ]);
});

test("a range is explained with its own calls, and a single line stands for its symbol", async () => {
  const path = canteenPath("service/OrderService");
  const range = await explain(`${path}:48-49`);
  expect(range.selection).toMatchObject([{ startLine: 48, endLine: 49 }]);
  expect(namesOf(range)).toEqual(["OrderRepository.save(Order)", "Order.setStatus(OrderStatus)"]);
  expect(namesOf(await explain(`${path}:49-49`))).toEqual(["OrderRepository.save(Order)"]);
  expect((await explain(`${path}:49`)).prompt).toBe((await explain("placeOrder")).prompt);
});

test("a class or file does not repeat its own methods", async () => {
  for (const target of ["OrderService", canteenPath("service/OrderService")]) {
    const { dropped, prompt } = await explain(target);
    expect(dropped.filter(({ why }) => why === "duplicate").map(({ fqn }) => fqn)).toEqual([
      "OrderService.nextId()",
      "OrderService.checkAllergies(Diner,Dish)",
    ]);
    expect(prompt.split("private String nextId()")).toHaveLength(2);
  }
});

test("overloads are selected together", async () => {
  const result = await explain("Order.add");
  expect(result.selection[0].text).toMatch(/add\(Dish dish\).*add\(Dish dish, int portions\)/s);
  expect(namesOf(result)).toEqual(["OrderLine.OrderLine(Dish,int)", "Dish.take(int)"]);
});

test.each([
  [`${canteenPath("util/Checks")}:10-99`, {}, /has no lines 10-99; its lines are 1-16/],
  [`${canteenPath("util/Checks")}:2-2`, {}, /nothing to explain in these lines of/],
  ["src/main/java", {}, /is a folder/],
  ["placeOrdre", {}, /the nearest are/],
  ["placeOrder", { budget: 100 }, /too small at 100 tokens: the selection and the instructions take \d+/],
])("%s with %o is refused with its cause", async (target, options, message) => {
  await expect(explain(target, options)).rejects.toThrow(message);
});

test("a callee that merged into a parent is dropped with it", async () => {
  const drops = dropsOf(await explain("ScreenAnnouncer", { ...PAPER, budget: 100 }));
  expect(drops).toEqual(expect.arrayContaining(["Entity budget", "Entity.getId() budget"]));
});

test("the budget that the error names is just enough", async () => {
  const { message } = await explain("placeOrder", { budget: 100 }).catch((error) => error);
  const budget = Number(/take (\d+)/.exec(message)[1]);
  expect(await explain("placeOrder", { budget })).toMatchObject({ tokens: budget, callees: [] });
});
