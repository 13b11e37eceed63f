/** A project in which code is used from files that never write its name. */
import { filesOf } from "../support/chart.ts";

export const DETOURS = filesOf(`
//- yard/winch.ts
export function wind() {}
export function unwind() {}
export function grease() {}
export default function brake() {}
export class Winch { constructor() {} pull() { wind(); } }
//- yard/index.ts
import { grease, unwind, Winch } from "./winch";
export { wind as hoist } from "./winch";
export const lower = unwind;
export const care = { oil: grease };
export class Capstan extends Winch { pull() {} }
//- yard/hoisting.ts
import { hoist } from "./index";
export function up() { hoist(); }
//- yard/lowering.ts
import { lower } from "./index";
export function down() { lower(); }
//- yard/upkeep.ts
import { care } from "./index";
export function tend() { care.oil(); }
//- yard/stopping.ts
import halt from "./winch";
export function stop() { halt(); }
//- yard/building.ts
import { Capstan } from "./index";
export function build() { new Capstan().pull(); }
//- yard/Rope.java
package yard;
public class Rope { public int getLength() { return 1; } }
//- yard/Measure.kt
package yard
fun measure(rope: Rope) = rope.length
//- yard/go.mod
module yard
//- yard/bell.go
package yard
var bell = make(chan int)
type Ringer interface { Ring() }
func Listen() { <-bell }
//- yard/gong.go
package yard
type Gong struct{}
func (Gong) Ring() { bell <- 1 }
`);
