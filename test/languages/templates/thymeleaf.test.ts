import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

test("a named type's members are bound, and a model's properties are unresolved calls of their getters", async () => {
  const graph = await chart(`
//- port/Tides.java
package port;
public class Tides { public static int LOW; public static String format(int height) { return ""; } }
//- bay/Tides.java
package bay;
public class Tides { public static String format(int height) { return ""; } }
//- templates/dock.html
<p th:text="\${T(port.Tides).format(tide.height)}" title="\${not.code}"
   th:if="\${#lists.isEmpty(ships) or dock.open}">[[\${T(port.Tides).LOW}]]</p>
<!-- <p th:text="\${old.value}"> --><input th:field="*{name}">
`);
  expect(graph.sites("calls")).toEqual(["templates/dock.html:1 -> port/Tides.java#Tides.format(int)"]);
  expect(graph.sites("references")).toEqual([
    "templates/dock.html:1 -> port/Tides.java#Tides",
    "templates/dock.html:2 -> port/Tides.java#Tides",
    "templates/dock.html:2 -> port/Tides.java#Tides.LOW",
  ]);
  expect(graph.unresolved("calls").map((call) => call.split(" ")[2])).toEqual([
    "getHeight",
    "getName",
    "getOpen",
    "isOpen",
  ]);
});
