import { expect, test } from "vitest";
import { countTokens } from "../../../src/packing/tokens.ts";
import { project } from "../../support/portolan.ts";
import { asker, excerptsOf, linesOf, nodesOf, pathsOf } from "./ask.ts";

const OPEN_SHOP = `
//- README.md
![build](https://example.com/badge.svg)

Shop sells second-hand books to people nearby.
//- LICENSE
The authors give no warranty. The author keeps the copyright.
//- shop/books.py
from fastapi import FastAPI
app = FastAPI()

@app.get("/authors")
def list_authors():
    return []
`;

const SHOP = `${OPEN_SHOP}
//- shop/db.py
from sqlalchemy import create_engine
from shop.settings import DATABASE_URL
engine = create_engine(DATABASE_URL)
//- shop/settings.py
DATABASE_URL = "sqlite:///shop.db"
//- shop/migrations/env.py
from sqlalchemy import create_engine
engine = create_engine("sqlite://")
//- shop/tables.py
from sqlalchemy.orm import DeclarativeBase
class Base(DeclarativeBase):
    pass
class Customer(Base):
    name: str
class Invoice(Base):
    customer: Customer
//- shop/gate.py
import jwt
def read_claims(token):
    return jwt.decode(token)

def visitor(token):
    """Answers 401 without one."""
    return read_claims(token)

def check_password(password, stored):
    return password == stored

def paging(page):
    return page
//- shop/api.py
from fastapi import Depends
from shop.books import app
from shop.gate import check_password, paging, visitor

@app.post("/sessions")
def enter(name, password):
    return check_password(password, name)

@app.get("/invoices", dependencies=[Depends(visitor), Depends(paging)])
def list_invoices():
    return total()

def total():
    return round_cents(1)

def round_cents(amount):
    return amount

def keep_redirect(form):
    """The login form would lose its redirect without this."""
    return form.redirect
//- examples/tiny.py
from fastapi import FastAPI
app = FastAPI()

@app.get("/fake")
def fake():
    pass
`;

const ROUTER = `
//- lib/route.js
export class Route {
  dispatch(request) { return this.handler(request); }
}
//- lib/authenticator.js
export class Authenticator {
  authenticate(request) { return request.authentication; }
}
`;

const [ask, askOpen, askLibrary] = [await asker(SHOP), await asker(OPEN_SHOP), await asker(ROUTER)];
const routesIn = ({ markdown }) => markdown.match(/^(?:GET|POST) \/\w+/gm) ?? [];
const isSearched = ({ files }) => Object.keys(files[0]?.signals ?? {}).length > 0;

test.each([
  "list all API endpoints",
  "Which URLs does the server expose?",
  "what's our REST API",
  "list all URLs",
  "routes",
])("%j lists the product's routes", async (question) => {
  const result = await ask(question);
  expect(routesIn(result).sort()).toEqual(["GET /authors", "GET /invoices", "POST /sessions"]);
  expect(result.markdown).toContain("Left out: 1 route of tests and examples.");
  expect(result.confidence).toBe("high");
});

test("routes that are declared as the API come first", async () => {
  expect(routesIn(await ask("list all API endpoints"))).toEqual(["GET /invoices", "POST /sessions", "GET /authors"]);
});

test("a word of some routes narrows the list, and their handlers are quoted", async () => {
  const result = await ask("which endpoints deal with invoices?");
  expect(routesIn(result)).toEqual(["GET /invoices"]);
  expect(nodesOf(result)).toEqual(["shop/api.py#list_invoices"]);
});

test("routes that do not fit in full are all listed in short, and a cut says so", async () => {
  const many = await asker(`${OPEN_SHOP}${linesOf(60, (n) => `@app.get("/shelf${n}")\ndef show_shelf${n}(): pass`)}`);
  expect(routesIn(await many("list the endpoints", { budget: 500 }))).toHaveLength(61);
  expect((await many("list the endpoints", { budget: 200 })).markdown).toMatch(/61 routes on 61 paths, cut to \d+\./);
});

test.each(["How does authentication work?", "how do users log in", "How are the endpoints protected?", "auth flow"])(
  "%j gets the guard, the login route and what they call",
  async (question) => {
    const result = await ask(question);
    expect(nodesOf(result).sort()).toEqual([
      "shop/api.py#enter",
      "shop/gate.py#check_password",
      "shop/gate.py#read_claims",
      "shop/gate.py#visitor",
    ]);
    expect(result.markdown).toContain("## Guards, of 3 routes\n- `visitor` on 1, `shop/gate.py:5`\n## Routes that log");
  },
);

test.each([
  "how do we connect to the database?",
  "where is the DB connection set up",
  "where is the connection string?",
  "which database do we use?",
])("%j gets the code that connects and its setting, and no migration", async (question) => {
  expect(pathsOf(await ask(question))).toEqual(["shop/db.py", "shop/settings.py"]);
});

test.each([
  ["config/database.yml", "production:\n  adapter: postgresql"],
  ["site/settings.py", 'DATABASES = {\n    "default": {},\n}'],
  ["src/main/resources/application.properties", "spring.datasource.url=jdbc:h2:mem:shop"],
  ["store.go", 'package store\nimport "database/sql"\nfunc New() { sql.Open("pgx", "") }'],
  ["store.js", 'import { Pool } from "pg";\nexport const pool = new Pool();'],
])("%s is where the database is connected", async (path, text) => {
  const result = await (await asker(`${OPEN_SHOP}\n//- ${path}\n${text}\n`))("how do we connect to the database?");
  expect([result.confidence, pathsOf(result)]).toEqual(["high", [path]]);
});

test("a setting that lists many databases is quoted to its end", async () => {
  const entries = linesOf(70, (at) => `        'db${at}' => ['driver' => 'kind${at}'],`);
  const settings = `<?php\nreturn [\n    'connections' => [\n${entries}\n    ],\n];`;
  const { markdown } = await (await asker(`//- config/database.php\n${settings}`))(
    "how do we connect to the database?",
  );
  expect(markdown).toContain("kind70");
});

test.each(["what is the data model?", "describe the database schema", "which entities do we store"])(
  "%j gets the models",
  async (question) => {
    const result = await ask(question);
    expect(nodesOf(result)).toEqual(["shop/tables.py#Customer", "shop/tables.py#Invoice"]);
    expect(result.markdown).toContain("- `Invoice`, `shop/tables.py:6`; names `Customer`");
  },
);

test.each(["what is this project about?", "What does Shop do?", "give me an overview", "how is the repo organised"])(
  "%j gets the overview and the README's opening",
  async (question) => {
    const { markdown, files } = await ask(question);
    expect(markdown).toContain("# Overview");
    expect(files[0].excerpts.map(({ text }) => text)).toEqual(["Shop sells second-hand books to people nearby."]);
  },
);

test.each([
  "how does list_invoices reach round_cents?",
  "How is `round_cents` reached from `list_invoices`?",
  "show the call chain between list_invoices and round_cents()",
])("%j gets the chain", async (question) => {
  const result = await ask(question);
  expect(result.files.flatMap(({ excerpts }) => excerpts.flatMap(({ reasons }) => reasons))).toEqual([
    "step 1, to `total`",
    "step 2, to `round_cents`",
    "ends the chain",
  ]);
});

test("a chain may start at a route, and one that does not exist is not made up", async () => {
  expect((await ask("how does GET /invoices get to round_cents?")).markdown).toMatch(
    /handles list_invoices.*calls total/s,
  );
  const none = await ask("how does round_cents reach check_password?");
  expect(none.confidence).toBe("medium");
  expect(none.markdown).toContain("Nothing leads from round_cents to check_password");
});

test.each([
  ["How does authentication work?", askOpen, "No authentication was found"],
  ["how does authorisation work?", askOpen, "No authentication was found"],
  ["how do we connect to the database?", askOpen, "No database connection was found"],
  ["what is the data model?", askOpen, "No data model was found"],
  ["list all API endpoints", askLibrary, "No route of a framework"],
])("%j is low where there is no such thing", async (question, askThere, note) => {
  const result = await askThere(question);
  expect([result.confidence, nodesOf(result)]).toEqual(["low", []]);
  expect(result.markdown).toContain(note);
});

test.each(["what is the public API?", "how are permissions checked?", "list all models"])(
  "%j has words of other senses, so nothing is said to be missing",
  async (question) => {
    expect((await askLibrary(question)).markdown).not.toContain("was found");
  },
);

test("a missing structure names no licence among the nearest files", async () => {
  const licensed = await asker(`${OPEN_SHOP}\n//- NOTICE\nThis work needs no authentication.\n`);
  expect(pathsOf(await licensed("How does authentication work?"))).not.toContain("NOTICE");
});

test("a model is quoted with all its fields and relations, and without its methods", async () => {
  const rails = await asker(`
//- app/models/story.rb
class Story < ActiveRecord::Base
  belongs_to :user
  has_many :votes,
    dependent: :destroy
  has_many :comments
  def score
    votes.count
  end
end
`);
  expect(excerptsOf(await rails("list all models"))).toMatchObject([
    { node: "app/models/story.rb#Story", startLine: 1, endLine: 5 },
  ]);
});

test("with an unknown framework, authentication is followed from the check of a token", async () => {
  const unknown = await asker(`
//- gate.py
import jwt
def read_claims(token):
    return jwt.decode(token)

def password_login(name, password):
    """Answers 401 for a stranger."""
    return name == password
//- events.py
from gate import password_login
def on_hello(message):
    return password_login(message.name, message.word)
//- integrations/chat.py
def authenticate(password):
    return {"token": password}
`);
  const result = await unknown("how does authentication work?");
  expect(result.confidence).toBe("medium");
  expect(nodesOf(result).sort()).toEqual(["events.py#on_hello", "gate.py#password_login", "gate.py#read_claims"]);
});

test("a limit on attempts is no guard of authentication, and middleware that no route names is one", async () => {
  const limited = await asker(`${SHOP}
//- shop/limits.py
from fastapi import Depends
from shop.books import app
def auth_limiter():
    return 5

@app.get("/tries", dependencies=[Depends(auth_limiter)])
def tries():
    return 0
//- shop/middleware/authenticate.py
def handle(request):
    return request.session or 401
`);
  const result = await limited("how does authentication work?");
  expect(result.markdown).not.toContain("auth_limiter");
  expect(nodesOf(result)).toContain("shop/middleware/authenticate.py#handle");
});

test("a library whose subject it is gets the search", async () => {
  expect(pathsOf(await askLibrary("how do routes work?"))[0]).toBe("lib/route.js");
  expect(pathsOf(await askLibrary("how does authentication work?"))[0]).toBe("lib/authenticator.js");
  expect((await askLibrary("how do routes work?")).markdown).not.toContain("was found");
});

test.each([
  "why does the login form lose its redirect?",
  "who are the authors?",
  "how do I enter a route?",
  "how are requests routed?",
  "check `total` in the auth session middleware of the api server",
  "how does Kerberos authentication work?",
  "how do we connect to MongoDB?",
  "what does `total` get from the invoices?",
  `List all endpoints\n${linesOf(12, () => "The form loses its redirect when the invoice is rounded.")}`,
])("%j is searched for", async (question) => {
  const result = await ask(question);
  expect(isSearched(result) || result.files.length === 0).toBe(true);
  expect(result.markdown).not.toMatch(/## Guards|routes \(fastapi\)|# Overview|was found/);
});

test("a question that is half about a structure has it behind the search's best", async () => {
  const result = await ask("login redirect");
  expect(isSearched(result)).toBe(true);
  expect(nodesOf(result)).toEqual(expect.arrayContaining(["shop/api.py#keep_redirect", "shop/gate.py#visitor"]));
});

test("no answer exceeds its budget", async () => {
  const questions = ["list the routes", "auth", "database", "data model", "overview", "does enter call total?"];
  for (const question of questions) {
    for (const budget of [100, 130, 170, 250, 400]) {
      for (const result of [await ask(question, { budget }), await askOpen(question, { budget })]) {
        expect(result.tokens).toBe(countTokens(result.markdown));
        expect(result.tokens).toBeLessThanOrEqual(budget);
      }
    }
  }
});

test("`ask` gives the model the summary and the code, unless the conversation has the subject", async () => {
  const repository = await project(SHOP).open();
  const first = await repository.ask({ question: "what does round_cents do?", promptOnly: true });
  const after = (question) => repository.ask({ question, turns: [first.turn], promptOnly: true });
  expect((await after("and how does authentication work?")).prompt).toMatch(/## Guards.*def visitor/s);
  expect((await after("list all API endpoints")).prompt).toMatch(/The routes, from the graph:.*GET \/invoices/s);
  expect((await after("how does it work?")).pieces[0].node).toBe("shop/api.py#round_cents");
});
