import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

test("of two modules that declare one name, each imports its own, and a third neither", async () => {
  const graph = await chart(`
//- north/port/Crane.java
package port; public class Crane {}
//- south/port/Crane.java
package port; public class Crane {}
//- north/app/Quay.java
package app; import port.Crane; class Quay {}
//- west/app/Dock.java
package app; import port.Crane; class Dock {}
`);
  expect(graph.edges("imports")).toEqual(["north/app/Quay.java -> north/port/Crane.java"]);
  expect(graph.unresolved("imports")).toEqual(["west/app/Dock.java -> port.Crane"]);
});
