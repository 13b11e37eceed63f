import { expect, test } from "vitest";
import { countTokens } from "../../src/packing/tokens.ts";
import { SHOP } from "../features/navigate/shop.ts";
import { git, write } from "../scan/folder.ts";
import { canteen } from "../support/canteen.ts";
import { advisory, osvServer } from "../support/osv-server.ts";
import { project } from "../support/portolan.ts";
import { toolsOf } from "./agent.ts";

const lines = (...all) => all.join("\n");

test("show gives source with what is around it, and the targets that are good when one is not", async () => {
  const tool = toolsOf(project(SHOP));
  expect(await tool("show", { targets: ["Card.pay"] })).toBe(
    lines(
      "# shop/pay/Card.java:3 method Card.pay(int)",
      "3\t  public void pay(int cents) { authorise(); }",
      "Overrides (1):",
      "shop/pay/Payment.java:2 method Payment.pay(int)",
      "Callers (2):",
      "shop/Shop.java:5 Shop.refund(Card)",
      "shop/Till.java:9 Till.charge(int) (through Payment.pay)",
      "Possible uses, where its name is not resolved (1):",
      "shop/Till.java:13 Till.charge(List) (unresolved call)",
      "Calls Card.authorise.",
    ),
  );
  const both = await tool("show", { targets: ["Nowhere", "web/a.ts:1-2"] });
  expect(both).toMatch(/^nothing in the index is called "Nowhere".*\n# web\/a.ts\n1\timport \{ b \}.*\n2\t[^\n]*$/s);
  expect(await tool("show", { targets: ["shop/pay/"] })).toMatch(/2 files.*\nCard.java\nPayment.java$/);

  expect(await tool("show", { targets: ["Card.pay", "authorise"] })).toContain(
    "\nUsed by Shop.refund, Till.charge; 1 possible use.\n",
  );
  const selection = await tool("show", { targets: ["shop/Shop.java:5-5"], calleeCode: true });
  expect(selection).toMatch(/Card.pay\(int\), called at 5\n3\t\s*public void pay\(int cents\) \{ authorise/);
});

test("show adds the constants that code reads and the subtypes far down, and shortens a long doc comment", async () => {
  const doc = lines("/**", ...Array(20).fill(" * Words."), " */");
  const tool = toolsOf(
    project({
      "a.ts": lines("const LIMIT = 30;", "const log = make();", doc, "export function cap() { log(LIMIT); }"),
      "b.ts": lines("class A {}", "class B extends A {}", "class C extends B {}"),
    }),
  );
  expect(await tool("show", { targets: ["cap"] })).toMatch(
    /\n5\t \* Words.\n… doc comment, lines 6-23\n24\t.*\n25\t.*\nReads:\na.ts:1 const LIMIT = 30;\nNo use/,
  );
  expect(await tool("show", { targets: ["b.ts#A"] })).toContain(
    "Subtypes (2):\nb.ts:2 class B\n:3 class C (through B)",
  );
  expect(await tool("trace", { to: "LIMIT" })).toContain("\n1\tconst LIMIT = 30;\n");
});

test("a chain names the other ways into it, and a wrong guess at a member the members like it", async () => {
  const code = lines(
    "class Form:",
    "  def submit(self): self.start(); self.finish()",
    "  def start(self): self.send_event()",
    "  def finish(self): self.store()",
    "  def store(self): self.send_event()",
    "  def send_event(self): pass",
  );
  const tool = toolsOf(project({ "a.py": code }));
  expect(await tool("trace", { from: "submit", to: "send_event" })).toContain(
    "join it here:\na.py:5 Form.store → Form.send_event\n#",
  );
  await expect(tool("show", { targets: ["Form.dispatch_the_event"] })).rejects.toThrow(
    /nearest are:\n.*Form.send_event/,
  );
});

test("show also searches, and reads a range that runs past the end of its file", async () => {
  const tool = toolsOf(project({ "a.py": lines("x = 1", "y = 2", "z = 3") }));
  expect(await tool("show", { targets: ["a.py:2-90"], find: [{ regex: "^x" }, { regex: "(" }] })).toMatch(
    /^.*regular expression.*\n# a.py\n2\ty = 2\n3\tz = 3\n# \^x\n1 line in 1 file.*1:x = 1$/s,
  );
});

test("trace gives the conditions that a use lies under, and tells subtypes from other users", async () => {
  const code = lines(
    "export function save() {}",
    "export function serve(method: string, user?: Base) {",
    "  if (!user) {",
    "    log();",
    "  } else {",
    "    if (method === 'GET') {",
    "      log();",
    "    } else if (method === 'POST') {",
    "      save();",
    "    }",
    "  }",
    "}",
    "class Base {}",
    "class Near extends Base {}",
    "class Far extends Near {}",
  );
  const tool = toolsOf(project({ "a.ts": code }));
  const under = "| save(); [under 3: else of if (!user); 8: else if (method === 'POST')]\n";
  expect(await tool("trace", { to: "save" })).toContain(under);
  expect(await tool("trace", { from: "serve", to: "save" })).toContain(under);
  expect(await tool("trace", { to: "Base" })).toContain(
    "Subtypes (2):\na.ts:14 Near; :15 Far (through Near)\nUsed without a call by (1):\na.ts:2 serve",
  );
});

test("context numbers its lines, and takes about half the default budget", async () => {
  const handlers = Array.from(
    { length: 300 },
    (_, at) => `function refund${at}(card) {\n  return card.refund(${at});\n}`,
  );
  const tool = toolsOf(project({ "pay.js": lines(...handlers) }));
  const [brief, whole] = [
    await tool("context", { question: "refund card" }),
    await tool("context", { question: "refund card", budget: 4000 }),
  ];
  expect(brief).toMatch(/\n# pay.js:1-3 refund0: .*\n1\tfunction refund0\(card\) \{\n2\t/);
  expect(countTokens(brief)).toBeLessThanOrEqual(Math.min(2600, countTokens(whole)));
});

test("a long file is outlined, and source that is cut says which lines are left", async () => {
  const body = Array.from({ length: 200 }, (_, index) => `  step(${index}, "one more line");`);
  const tool = toolsOf(project({ "long.js": lines("function first() {}", "function long(step) {", ...body, "}") }));
  expect(await tool("show", { targets: ["long.js"], budget: 500 })).toMatch(
    /\n1 function first\(\) \{\}\n2-203 function long\(step\)$/,
  );
  const [, last, next] = /(\d+)\t.*\n… \d+ more lines cut; show long.js:(\d+)-203/.exec(
    await tool("show", { targets: ["long"], budget: 500 }),
  );
  expect(Number(next)).toBe(Number(last) + 1);
});

test("trace follows calls and files either way, and says whether it came to the end", async () => {
  const tool = toolsOf(project(SHOP));
  const near = await tool("trace", { to: "authorise", depth: 2 });
  expect(near).toContain("Callers at depth 2 (2):\nshop/Shop.java:5 Shop.refund(Card) → Card.pay");
  expect(near).toMatch(/Followed to depth 2; a larger depth may find more.$/);
  expect(await tool("trace", { to: "authorise", depth: 9 })).toMatch(/Shop.open\(\).*Followed to the end.$/s);
  expect(await tool("trace", { from: "Till.charge(int)" })).toContain(
    "Card.pay(int) called at 9 (through Payment.pay)",
  );
  expect(await tool("trace", { to: "web/b.ts" })).toContain("Dependents (1):\nweb/a.ts:1");
  expect(await tool("trace", { from: "web/a.ts" })).toContain("web/b.ts used at web/a.ts:1");
  expect(await tool("trace", { from: "refund", to: "authorise" })).toBe(
    lines(
      "# shop/Shop.java:5 method Shop.refund(Card)",
      "shop/Shop.java:5 calls Card.pay | void refund(Card card) { card.pay(-5); }",
      "shop/pay/Card.java:3 calls Card.authorise | public void pay(int cents) { authorise(); }",
      "# shop/pay/Card.java:4 method Card.authorise()",
      "4\t  void authorise() {}",
    ),
  );
  expect(await tool("trace", { from: "authorise", to: "refund" })).toContain("swap from and to");
});

test("many uses are gathered by file, and a long list of lines is counted", async () => {
  const users = Array.from({ length: 13 }, (_, index) => `function user${index}() { pay(); }`);
  const busy = lines('import { pay } from "./a.js";', "function busy() {", ...Array(25).fill("  pay();"), "}");
  const tool = toolsOf(project({ "a.js": lines("export function pay() {}", ...users), "b.js": busy }));
  const calledAt = `${Array.from({ length: 20 }, (_, index) => index + 3)} and 5 more`;
  const text = await tool("trace", { to: "pay" });
  expect(text).toMatch(/\nCallers \(14\):\na.js:2 user0; :3 user1; [^|\n]*\n/);
  expect(text).toContain(`\nb.js:${calledAt} busy\n`);
  expect(await tool("trace", { from: "busy" })).toContain(`\na.js:1 pay called at ${calledAt}\n`);
  expect(await tool("trace", { to: "busy" })).toBe(
    "# b.js:2 function busy: 0 callers\nComplete: grep would add only its own code, comments and namesakes.",
  );
});

test("a walk or a search stops when its call is cancelled", async () => {
  const tool = toolsOf(project(SHOP));
  for (const [name, args] of [
    ["trace", { to: "authorise" }],
    ["trace", { to: "web/b.ts" }],
    ["trace", { from: "refund", to: "authorise" }],
    ["impact", { targets: ["authorise"] }],
    ["find", { text: "pay" }],
  ]) {
    const cancel = new AbortController();
    await expect(tool(name, args, { signal: cancel.signal, onSession: () => cancel.abort() })).rejects.toThrow(
      "aborted",
    );
  }
});

test("find takes a name or a text, and falls back from one to the other", async () => {
  const tool = toolsOf(project(SHOP));
  expect(await tool("find", { name: "pkc" })).toBe("web/a.ts:4 function patchKeyedChildren");
  expect(await tool("find", { name: "pay", in: "shop/pay/Card.java" })).toBe(
    "shop/pay/Card.java:3 method Card.pay(int)",
  );
  expect(await tool("find", { text: "takes the money" })).toBe(
    "1 line in 1 file:\nshop/Till.java\n in Till\n 4:/** Takes the money. */",
  );
  expect(await tool("find", { text: "Takes The" })).toMatch(/^No line of 7 indexed files/);
  expect(await tool("find", { text: ".pay(-5" })).toContain("shop/Shop.java\n in Shop\n 5:void refund(");
  expect(await tool("find", { regex: "^import .\\./[ac]", in: "*.ts", context: 1 })).toContain(
    '1:import "./c";\n2-export',
  );
  expect(await tool("find", { name: "left-pad" })).toContain('web/a.ts\n2:import "left-pad";');
});

test("impact takes the uncommitted edits by default, and gives the command for their tests", async () => {
  const boat = project({
    "go.mod": "module boat\n",
    "knot/knot.go": "package knot\nfunc Tie() int { return 1 }\nfunc Moor() int { return Tie() }\n",
    "knot/knot_test.go": 'package knot\nimport "testing"\nfunc TestMoor(t *testing.T) { Moor() }\n',
    "sail/sail_test.go": 'package sail\nimport "testing"\nfunc TestSail(t *testing.T) {}\n',
  });
  for (const words of [["init"], ["add", "."], ["commit", "-m", "Start"]]) git(boat.root, ...words);
  const tool = toolsOf(boat);
  expect(await tool("impact")).toMatch(/^Nothing has changed since HEAD/);
  write(boat.root, { "knot/knot.go": "package knot\nfunc Tie() int { return 2 }\nfunc Moor() int { return Tie() }\n" });
  const text = await tool("impact");
  expect(text).toContain("knot/knot.go:2 changed function Tie\nRun 1 of 2 tests.\n$ go test ./knot\n");
  expect(text).toContain("knot/knot.go:3 Moor calls Tie");
  expect(await tool("overview", { build: "*" })).toContain("test `go test ./...`");
  expect(await tool("overview", { build: "knot" })).toContain("1 source file:\nknot/knot.go");
});

test("advisories come from the last look-up, and only a call that asks goes to the service", async () => {
  const service = await osvServer([advisory({ id: "SEA-1", name: "rope", fixed: "2.0.0" })]);
  const boat = project({
    "package.json": '{"dependencies": {"rope": "1.0.0", "loose": "*"}}',
    "a.js": 'import "rope";',
  });
  write(boat.config, { "settings.json": JSON.stringify({ osvUrl: service.url }) });
  const tool = toolsOf(boat);
  expect(await tool("vulns")).toContain("nothing is known either way");
  expect(service.requests).toEqual([]);
  await tool("vulns", { lookUp: true });
  const asked = service.requests.length;
  const text = await tool("vulns");
  expect(service.requests).toHaveLength(asked);
  expect(text).toMatch(
    /# rope 1.0.0: upgrade to 2.0.0\npackage.json:1 .*used at a.js:1\nunrated SEA-1 fixed in 2.0.0: A flaw in rope/,
  );
  expect(text).toContain("Unknown, so not to be taken for clean (1):\npackage.json:1 loose");
});

test("every tool keeps to its budget, owns up to cuts, and speaks of tools rather than commands", async () => {
  const tool = toolsOf(project(canteen()));
  expect(await tool("clones")).toMatch(/# 4 exact copies\..*\n.*Repository.java:\d+-\d+ \w+.purgeArchived/);
  for (const [name, args] of [
    ["context", { question: "how is an order placed and saved?" }],
    ["show", { targets: ["OrderService", "Repository", "BackOffice"] }],
    ["show", { targets: ["OrderService.placeOrder"], calleeCode: true }],
    ["find", { text: "order" }],
    ["trace", { from: "Main.main", depth: 9 }],
    ["impact", { targets: ["Repository"] }],
    ["overview", {}],
    ["clones", {}],
  ]) {
    for (const budget of [100, 350, 1500]) {
      const text = await tool(name, { ...args, budget });
      expect.soft(countTokens(text), name).toBeLessThanOrEqual(budget);
      expect.soft(text, name).not.toMatch(/`portolan |--budget/);
      if (budget === 100) expect.soft(text, name).toMatch(/raise budget|cut; show/i);
    }
  }
});

test("no secret or control character reaches an agent, and quoted source is not reworded", async () => {
  const token = `ghp_${"a1B2c3".repeat(6)}`;
  const tool = toolsOf(
    project({
      "package.json": JSON.stringify({
        name: "boat",
        dependencies: { rope: `git+https://${token}@example.test/rope` },
      }),
      "key.js": `export function unlock() { open("${token}", "\u001b[2J", "\`--budget\`"); }\nfunction open() {}`,
    }),
  );
  for (const [name, args] of [
    ["context", { question: "unlock" }],
    ["show", { targets: ["unlock"] }],
    ["trace", { to: "open" }],
    ["find", { text: "unlock" }],
  ])
    expect(await tool(name, args), name).toContain(`open("${"*".repeat(token.length)}", "\uFFFD[2J", "\`--budget\`")`);
  for (const text of [await tool("overview", { build: "rope" }), await tool("rig", null)]) {
    expect(text).toContain("rope");
    expect(text).not.toContain(token);
  }
  expect(await tool("find", { text: token.slice(0, 10) })).toMatch(/^No line/);
});
