import { expect, test } from "vitest";
import { wiring } from "../support/wiring.ts";

const triggers = async (fixture) => (await wiring(fixture)).wired("triggers");

test("JNI joins mangled names, overloads and registered tables", async () => {
  expect(
    await triggers(`
//- Zip.java
package my_co;
class Zip {
  native int pack(byte[] data, String name);
  native int pack(int size);
  static class Inner { static native void re_set(); }
  native void close(long handle);
  void notNative() {}
}
//- fast.kt
package my_co
external fun sum(values: IntArray): Int
//- zip.c
JNIEXPORT jint JNICALL Java_my_1co_Zip_pack___3BLjava_lang_String_2(JNIEnv *env) { return 0; }
JNIEXPORT jint JNICALL Java_my_1co_Zip_pack__I(JNIEnv *env) { return 0; }
void Java_my_1co_Zip_00024Inner_re_1set(JNIEnv *env) {}
void Java_my_1co_Zip_notNative(JNIEnv *env) {}
void Java_other_Zip_close(JNIEnv *env) {}
int Java_my_1co_FastKt_sum___3I(JNIEnv *env) { return 0; }
static void release(JNIEnv *env) {}
static JNINativeMethod methods[] = { { "close", "(J)V", (void *) release } };
int JNI_OnLoad(JNIEnv *env) {
  jclass zip = (*env)->FindClass(env, "my_co/Zip");
  return (*env)->RegisterNatives(env, zip, methods, 1);
}
`),
  ).toEqual([
    "Zip.Inner.re_set() -> Java_my_1co_Zip_00024Inner_re_1set",
    "Zip.close(long) -> release",
    "Zip.pack(byte[],String) -> Java_my_1co_Zip_pack___3BLjava_lang_String_2",
    "Zip.pack(int) -> Java_my_1co_Zip_pack__I",
    "sum(IntArray) -> Java_my_1co_FastKt_sum___3I",
  ]);
});

test("cgo joins both ways, within what a package compiles and includes", async () => {
  const { edges } = await wiring(`
//- go.mod
module app
//- db/db.go
package db
// #include <lib/zip.h>
// int step(void);
import "C"
func Run() { C.step(); C.pack(); C.elsewhere() }
//export onRow
func onRow() {}
func hidden() {}
//- db/step.c
#include "_cgo_export.h"
int step(void) { onRow(); hidden(); }
void hook(struct db *db) { db->callback = &onRow; }
void field(struct db *db) { db->onRow(); /* onRow() */ }
//- db/old.c
extern void onRow(void);
//- include/lib/zip.h
int pack(void);
//- lib/zip.c
#include "../include/lib/zip.h"
int pack(void) {}
int elsewhere(void) {}
int step(void) {}
`);
  expect(edges("triggers")).toEqual([
    "db/db.go#Run -> db/step.c#step",
    "db/db.go#Run -> lib/zip.c#pack",
    "db/old.c#onRow -> db/db.go#onRow",
    "db/step.c#hook -> db/db.go#onRow",
    "db/step.c#step -> db/db.go#onRow",
  ]);
});

const PYTHON = `
//- pkg/__init__.py
from ._core import add
//- app.py
import other
import pkg
from pkg._core import Index
def reexported(): pkg.add(1)
class Store:
    def __init__(self): self.index = Index()
    def find(self): self.index.search(1)
def namesakes(anything):
    other.add(1)
    anything.search(1)`;

test.each([
  ["without", ""],
  ["with", "\n//- pkg/_core.pyi\ndef add(a): ...\nclass Index:\n    def search(self, a): ..."],
])("PyO3 goes by Python's names, %s a stub file", async (_, stub) => {
  expect(
    await triggers(`${PYTHON}${stub}
//- Cargo.toml
[package]
name = "core"
//- src/lib.rs
#[pyfunction(name = "add")]
fn py_add() {}
fn add() {}
#[cfg_attr(feature = "python", pyclass(name = "Index"))]
struct PyIndex;
#[pymethods]
impl PyIndex {
    #[new]
    fn create() -> Self { PyIndex }
    #[pyo3(signature = (name = "x"))]
    fn search(&self) {}
}
#[pymodule]
#[pyo3(name = "_core")]
fn init() {}
`),
  ).toEqual(["Store.__init__ -> PyIndex.create", "Store.find -> PyIndex.search", "reexported -> py_add"]);
});

test("pybind11 binds functions, methods, constructors and what a lambda calls", async () => {
  expect(
    await triggers(`${PYTHON}
//- tree.h
struct Tree { int lookup(int key); };
int sum(int a);
//- tree.cpp
#include "tree.h"
int Tree::lookup(int key) { return 0; }
int sum(int a) { return a; }
//- bind.cpp
#include <pybind11/pybind11.h>
#include "tree.h"
namespace py = pybind11;
PYBIND11_MODULE(_core, m) {
  m.def("add", [](int a) { return sum(a); });
  py::class_<Tree> tree(m, "Index");
  tree.def(py::init<>()).def("search", &Tree::lookup);
  py::class_<Tree>(m, "Other").def("search", &sum);
}
`),
  ).toEqual(["Store.__init__ -> Tree", "Store.find -> Tree.lookup(int)", "reexported -> sum(int)"]);
});
