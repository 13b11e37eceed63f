/** A project in many languages, in which each file's edges depend on the contents of others. */
import { filesOf } from "../support/chart.ts";

export const HARBOUR = filesOf(`
//- README.md
# Harbour
Cranes lift cargo from each ship onto the quay.
//- web/package.json
{ "name": "web", "workspaces": ["kit"] }
//- web/tsconfig.json
{ "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["src/*"] } } }
//- web/kit/package.json
{ "name": "kit", "exports": "./crane.ts" }
//- web/kit/crane.ts
export class Crane { lift() { return new Cargo(); } }
export class Cargo { weigh() { return 1; } }
export class Ship { weigh() { return 2; } }
export const spare = new Crane();
//- web/src/index.ts
export * from "./quay";
export { Crane as Hoist, spare } from "kit";
//- web/src/quay.ts
import { Hoist } from "./index";
export function unload() { return new Hoist().lift(); }
export function moor() { return unload(); }
//- web/src/main.ts
import { moor, spare } from "@/index";
moor().weigh();
spare.lift().weigh();
//- java/port/Crane.java
package port;
public class Crane extends Machine {
  public Cargo lift(int tons) { return null; }
  public Ship lift(String name) { return null; }
}
//- java/port/Machine.java
package port;
public class Machine { public Cargo weigh() { return null; } }
//- java/port/Cargo.java
package port;
public class Cargo { public void weigh() {} }
//- java/port/Ship.java
package port;
public class Ship { public void weigh() {} }
//- java/app/Quay.java
package app;
import port.*;
class Quay {
  void unload(Crane crane) { crane.lift(1).weigh(); }
  void moor(Crane crane) { crane.weigh().weigh(); }
}
//- java/app/Dock.kt
package app
import port.Crane
fun Crane.unload() = lift("ship")
fun moor(crane: Crane) { crane.unload().weigh() }
//- go/go.mod
module example.com/port
//- go/crane/crane.go
package crane
type Crane struct{}
type Cargo struct{}
//- go/crane/lift.go
package crane
func (Crane) Lift() Cargo { return Cargo{} }
func (Cargo) Weigh() {}
//- go/main.go
package main
import "example.com/port/crane"
type Hoist interface { Lift() crane.Cargo }
type Quay struct { crane.Crane }
func main() { Quay{}.Lift().Weigh() }
//- py/port/__init__.py
from .crane import *
//- py/port/crane.py
from .cargo import Cargo, Ship
class Crane:
    def lift(self): return Cargo()
//- py/port/cargo.py
class Cargo:
    def weigh(self): pass
class Ship:
    def weigh(self): pass
//- py/main.py
from port import Crane
Crane().lift().weigh()
//- rust/Cargo.toml
[package]
name = "port"
//- rust/src/lib.rs
pub mod crane;
mod lift;
use crane::*;
pub fn unload(crane: Crane) { crane.lift().weigh() }
//- rust/src/crane.rs
pub struct Crane;
pub struct Cargo;
impl Cargo { pub fn weigh(&self) {} }
//- rust/src/lift.rs
use crate::crane::{Cargo, Crane};
impl Crane { pub fn lift(&self) -> Cargo { Cargo } }
//- ruby/lib/crane.rb
module Port
  class Crane
    def lift; weigh; end
  end
end
//- ruby/lib/quay.rb
require_relative "crane"
class Port::Crane
  def weigh; end
end
Port::Crane.new.lift
//- c/CMakeLists.txt
include_directories(api)
add_executable(port main.c crane.c)
//- c/api/crane.h
int lift(int tons);
//- c/crane.c
#include <crane.h>
int lift(int tons) { return tons; }
//- c/main.c
#include <crane.h>
int main(void) { return lift(1); }
//- cs/Crane.cs
namespace Port;
public partial class Crane { public Cargo Lift() => new Cargo(); }
public class Cargo { public void Weigh() {} }
//- cs/Quay.cs
namespace Port;
public partial class Crane { void Unload() { Lift().Weigh(); } }
//- php/Crane.php
<?php namespace Port;
class Crane { function lift(): static { return $this; } }
//- php/main.php
<?php use Port\\Crane;
(new Crane())->lift()->lift();
`);
