/** Joins `res.render` to the files of the view engine, in the folders that the application sets. */
import { relativePath } from "../../base/paths.ts";
import { filesBeneath, folderAt } from "../wiring/node.ts";
import type { CallRule } from "../wiring/rules.ts";
import { text } from "../wiring/value.ts";

export const provideViews: CallRule = ({ receiver, args: [name, value] }, run) => {
  if (!name || !value) return receiver;
  if (name.text === "views") receiver.object?.fields.set("views", value);
  if (name.text !== "view engine") return receiver;
  run.defer(() => {
    const extension = `.${value.text.replace(/^\./, "")}`;
    const written = receiver.field("views").isGiven ? receiver.field("views") : text("views");
    for (const folder of written.texts().flatMap((each) => folderAt(run, each) ?? [])) {
      for (const file of filesBeneath(run, folder, [extension])) {
        const path = relativePath(folder, file);
        const view = path.slice(0, -extension.length);
        run.provide([...new Set([path, view, view.replace(/\/index$/, "")])].map(keyOf), { file });
      }
    }
  });
  return receiver;
};

/** A response mostly has no type. The proof is then that Express has a view of that name. */
export const render: CallRule = ({ receiver, args: [view], hasReceiver }, run) => {
  if (!view || !hasReceiver || view.peek() === undefined) return;
  const response = receiver.source.call?.word === "status" ? receiver.source.call.receiver : receiver;
  const isUntyped = /^res(?:ponse)?$/.test(response.source.label ?? "") && response.shape.kind === "unknown";
  if (isUntyped || response.name === "express.Response")
    run.ask(
      "renders",
      view.texts().map((name) => keyOf(name.replace(/^\.\//, ""))),
      { nearest: true },
    );
};

function keyOf(view: string): string {
  return `express view ${view}`;
}
