import { expect, test } from "vitest";
import { project } from "../../support/portolan.ts";

const SHOP = `
//- api/requirements.txt
fastapi
//- api/Dockerfile
CMD ["fastapi", "run"]
//- api/main.py
from fastapi import FastAPI
from models import Item
app = FastAPI()
@app.get("/api/v1/items")
def items(): return Item()
@app.get("/api/v1/items/{id}")
def item(id): pass
@app.get("/health")
def health(): pass
//- api/models.py
from sqlalchemy.orm import DeclarativeBase
class Base(DeclarativeBase): pass
class Item(Base): pass
class Form: pass
//- web/package.json
{
  "name": "web",
  "scripts": {
    "dev": "vite"
  }
}
//- web/page.ts
export function load() { return fetch("/api/v1/items"); }
//- web/components/ui/button.ts
export function Button() {}
//- .scaffold/make.ts
export function scaffold() {}
`;

test("an application opens with what it is built on, how it starts, serves and stores, and who calls whom", () => {
  const { application, text } = project(SHOP).json("overview");
  expect(application).toMatchObject({
    frameworks: ["fastapi", "sqlalchemy"],
    commands: [
      { command: "npm run dev", path: "web/package.json", line: 4 },
      { command: "fastapi run", path: "api/Dockerfile", line: 1 },
    ],
    routes: 3,
    routeGroups: [
      { prefix: "/api/v1/items", routes: 2, path: "api/main.py" },
      { prefix: "/health", routes: 1 },
    ],
    models: [{ name: "Item" }],
    calls: [{ from: "web", to: "api", routes: 1 }],
  });
  expect(text).toMatch(/^# Overview\n.*\n\n## Application\n/);
  expect(text).toContain("load()");
  expect(text).not.toMatch(/Button|scaffold/);
});

test("the routes of its examples do not make a library an application", () => {
  const { json } = project(`//- lib.py\ndef work(): pass${SHOP.replaceAll("//- ", "//- examples/")}`);
  expect(json("overview").application).toBeUndefined();
  expect(json("overview", "examples").application.routes).toBe(3);
});

test("a Spring Boot project with two builds is one program with one set of tests", () => {
  const { json } = project(`
//- pom.xml
<project><groupId>g</groupId><artifactId>shop</artifactId><version>1</version>
<build><plugins><plugin><artifactId>spring-boot-maven-plugin</artifactId></plugin></plugins></build></project>
//- build.gradle
plugins { id 'java'; id 'org.springframework.boot' version '3.2.0' }
//- src/main/java/Shop.java
class Shop {}
//- src/test/java/ShopTest.java
class ShopTest { @org.junit.jupiter.api.Test void opens() {} }
`);
  const { components, tests } = json("overview").build;
  expect(components.map(({ type }) => type)).toEqual(["executable", "executable"]);
  expect(tests.map(({ count }) => count)).toEqual([1]);
});
