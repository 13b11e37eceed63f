/** Finds the view that an action renders. */
import { folderOf, joinPath, ROOT } from "../../base/paths.ts";
import { projectFileOf } from "../../builds/systems/dotnet/projects.ts";
import type { CallRule } from "../wiring/rules.ts";
import { attributesOn, MVC } from "./attributes.ts";
import { classesOf, routeValuesOf } from "./controllers.ts";

export const renderView: CallRule = (call, run) => {
  const { place, project, path } = run;
  const type = place.parent;
  if (type?.kind !== "class" || call.hasReceiver || call.callee.declaration) return;
  if (!run.supertypesOf(type).some(({ name }) => name === `${MVC}.Controller`)) return;
  const attributes = [...classesOf(type, run).toReversed(), place].flatMap((each) => attributesOn(each, run));
  const { area, controller, action } = routeValuesOf(type, place, attributes);
  // A first argument that is no string is the model, and the view is then named after the action.
  const first = call.arg(0, "viewName");
  const isNamed = first.name === "System.String" || first.options().some(({ shape }) => shape.kind === "text");
  const names = isNamed ? first.texts() : place.visibility === "public" ? [action] : [];

  const root = folderOf(projectFileOf(project, path) ?? ROOT);
  const own = area ? `Areas/${area}/Views` : "Views";
  for (const name of names) {
    const places = name.endsWith(".cshtml")
      ? [name.replace(/^~?\//, "")]
      : [`${own}/${controller}`, `${own}/Shared`, "Views/Shared"].map((folder) => `${folder}/${name}.cshtml`);
    const file = places.map((each) => joinPath(root, each)).find((each) => each && project.hasFile(each));
    if (file) run.link("renders", { file });
  }
};
