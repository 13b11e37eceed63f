import { expect, test } from "vitest";
import { readBuildMap } from "../../src/builds/map/build-map.ts";
import { chart } from "../support/chart.ts";

test("a module depends on what its exec plugin builds, and tells what its frontend plugin runs", async () => {
  const { graph, snapshot } = await chart(`
//- pom.xml
<project><groupId>g</groupId><artifactId>app</artifactId><version>1</version><build><plugins>
<plugin><artifactId>exec-maven-plugin</artifactId><configuration><executable>go</executable></configuration><executions>
<execution><goals><goal>exec</goal></goals><configuration>
<workingDirectory>\${project.basedir}/svc</workingDirectory><arguments><argument>build</argument></arguments>
</configuration></execution></executions></plugin>
<plugin><artifactId>frontend-maven-plugin</artifactId><configuration><workingDirectory>web</workingDirectory></configuration>
<executions><execution><goals><goal>npm</goal></goals><configuration><arguments>run build</arguments></configuration>
</execution></executions></plugin></plugins></build></project>
//- svc/go.mod
module example.com/svc
//- svc/main.go
package main
`);
  const { nodes } = await readBuildMap(snapshot, graph);
  const [service, app] = ["go", "maven"].map((system) => nodes.find((node) => node.system === system));
  expect(app.dependsOn).toEqual([{ to: service.id, evidence: { path: "pom.xml", line: 3 } }]);
  expect(app.runs[1]).toMatchObject({ folder: "web", words: ["npm", "run", "build"] });
});
