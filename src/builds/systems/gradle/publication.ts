/** The coordinates under which a project is published. */
import type { GradleProject } from "./project.ts";
import { settingOf } from "./source-sets.ts";
import { textOf } from "./values.ts";

/** By `maven-publish`, or by the widespread plugin whose block is `mavenPublishing`. Without a group it has no name. */
export function publicationOf(project: GradleProject): { readonly name?: string; readonly version?: string } {
  const inBlock = (block: string, name: string) =>
    project.settings.findLast(({ steps }) => steps[0]?.name === block && steps.at(-1)?.name === name)?.steps.at(-1);
  const part = (index: number, inPublication: string, property: string): string | undefined =>
    textOf(inBlock("publishing", inPublication)?.args[0]?.value) ??
    textOf(inBlock("mavenPublishing", "coordinates")?.args[index]?.value) ??
    textOf(project.property(property));
  const own = (name: string): string | undefined => textOf(settingOf(project, name, project.property(name)));
  const group = part(0, "groupId", "GROUP") ?? own("group");
  const artifact = part(1, "artifactId", "POM_ARTIFACT_ID") ?? project.name;
  return { name: group && `${group}:${artifact}`, version: part(2, "version", "VERSION_NAME") ?? own("version") };
}
