import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("a call follows an included prototype to its definition, not to a static namesake", async () => {
  const graph = await chart(`
//- all.h
#include "net.h"
//- net.h
int send_all(void);
static inline int ready(void) { return 1; }
//- net.c
#include "net.h"
int send_all(void) { return 0; }
//- mail.c
static int send_all(void) { return 1; }
static int ready(void) { return 0; }
//- main.c
#include "all.h"
int main(void) { return ready() && send_all() && puts(""); }
`);
  expect(graph.edges("calls")).toEqual(["main.c#main -> net.c#send_all", "main.c#main -> net.h#ready"]);
  expect(graph.external("calls")).toEqual(["main.c#main -> puts"]);
});

test("a prototype in the file that defines the function is no symbol of its own", async () => {
  const graph = await chart(`
//- main.c
static void later(void);
void first(void) { later(); }
void later(void) {}
//- other.c
void later(void) {}
`);
  expect(graph.symbols()).toEqual(["function main.c#first", "function main.c#later", "function other.c#later"]);
  expect(graph.edges("calls")).toEqual(["main.c#first -> main.c#later"]);
});

test("a parameter or field that holds a function is not its namesake", async () => {
  const graph = await chart(`
//- main.c
void done(void) {}
struct job { void (*done)(void); };
void run(struct job *job, void (*done)(void)) { done(); job->done(); }
`);
  expect(graph.edges("calls")).toEqual([]);
});

test("fields are found through typedefs, arrays, anonymous unions and designators", async () => {
  const graph = await chart(`
//- main.c
typedef struct node node_t;
typedef struct { int size; } box;
struct node { union { int size; }; box boxes[2]; };
int outer(node_t *n) { return n->size; }
int inner(void *p) { return ((node_t *) p)->boxes[0].size; }
box make(void) { box made = { .size = 1 }; return made; }
`);
  expect(graph.edges("references").filter((edge) => edge.endsWith(".size"))).toEqual([
    "main.c#inner -> main.c#box.size",
    "main.c#make -> main.c#box.size",
    "main.c#outer -> main.c#node.size",
  ]);
  expect(graph.edges("field")).toEqual(["main.c#node -> main.c#box"]);
});

test("a struct and a function may share a name", async () => {
  const graph = await chart(`
//- main.c
struct info { int size; };
int info(struct info *out) { return 0; }
int main(void) { struct info found; return info(&found); }
`);
  expect(graph.sites("calls").map((site) => graph.node(site.split(" -> ")[1]).kind)).toEqual(["function"]);
});

test("K&R definitions and local prototypes are read", async () => {
  const graph = await chart(`
//- old.c
int twice(n)
  int n;
{ return n * 2; }
//- main.c
int main(void) { extern int twice(int); return twice(2); }
`);
  expect(graph.edges("calls")).toEqual(["main.c#main -> old.c#twice"]);
});

test("code after a syntax error is kept", async () => {
  const graph = await chart(`
//- main.c
void broken(void) { int = = ; }
void helper(void) {}
void fine(void) { helper(); }
`);
  expect(graph.edges("calls")).toEqual(["main.c#fine -> main.c#helper"]);
});

test("an included file uses its includers' names only where they agree", async () => {
  const graph = await chart(`
//- shared.h
void common(void);
//- body.c
void work(void) { common(); own(); }
//- small.c
#include "shared.h"
static void own(void) {}
#include "body.c"
//- large.c
#include "shared.h"
static void own(void) {}
#include "body.c"
`);
  expect(graph.edges("calls")).toEqual(["body.c#work -> shared.h#common"]);
  expect(graph.unresolved("calls")).toEqual(["body.c#work -> own"]);
});
