/** The operations behind the explorer's search box and side panel. */
import { basename } from "node:path";
import * as z from "zod";
import { PortolanError } from "../../base/errors.ts";
import type { LineRange } from "../../graph/model.ts";
import { nameInput, targetIn } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import type { Editor } from "../../session/user-settings.ts";
import { nameUsesOf } from "../navigate/name-uses.ts";
import { type Details, describeBuildNode, describeFolder, describeNode, type Entry, type Switches } from "./details.ts";
import { idInput, withoutInput } from "./map-operations.ts";
import { buildFor, gazetteerFor, outlineFor } from "./memory.ts";
import { folderId, ROOT_ID, VIEWS, type View } from "./model.ts";
import { type Found, search } from "./search.ts";

export interface ViewInput {
  readonly view: View;
  readonly tests: boolean;
}

export interface About {
  readonly name: string;
  readonly root: string;
  readonly editor: Editor;
  readonly model?: string;
}

export interface Located extends Pick<Entry, "id" | "kind" | "path"> {
  /** Present when the target gave lines. */
  readonly lines?: LineRange;
}

const viewShape = { view: z.enum(VIEWS), tests: z.boolean() };

/** The repository's name and place, and the settings that the explorer needs. */
export const aboutOperation: Operation<Record<string, never>, About> = {
  input: z.strictObject({}),
  run: (_, { root, settings: { editor, model } }) => ({ name: basename(root), root, editor, model }),
};

/** Symbols, files, folders and build nodes by a part of their name, or lines by their place, best first. */
export const searchOperation: Operation<ViewInput & { readonly query: string }, readonly Found[]> = {
  input: z.strictObject({ ...viewShape, query: nameInput }),
  async run({ view, tests, query }, session) {
    const { trails } = await outlineFor(session, view, tests);
    const places = [...trails].flatMap(([id, trail]): Entry[] => {
      const part = trail.at(-1);
      const isPlace = part?.id === id && (part.kind === "folder" || view === "build");
      return isPlace ? [{ id, kind: part.kind, label: part.label, path: part.path }] : [];
    });
    return search(session.graph, await gazetteerFor(session), places, query, session);
  },
};

/** The node or folder that a target names. */
export const locateOperation: Operation<{ readonly target: string }, Located> = {
  input: z.strictObject({ target: nameInput }),
  run({ target }, session) {
    const { nodes, lines, folder } = targetIn(session, target);
    if (folder !== undefined) return { id: folderId(folder), kind: "folder", path: folder };
    const [{ id, kind, path }] = nodes;
    return { id, kind, path, lines };
  },
};

/** A card's members, and its edges in and out. */
export const detailsOperation: Operation<ViewInput & Switches & { readonly id: string }, Details> = {
  input: z.strictObject({ ...viewShape, id: idInput, without: withoutInput }),
  async run({ view, tests, without, id }, session) {
    const node = session.graph.node(id);
    if (node) {
      const { possibleUses } = await nameUsesOf(session, [node]);
      return describeNode(session.graph, node, possibleUses, { tests, without });
    }
    const { root, trails } = await outlineFor(session, view, tests);
    const part = id === ROOT_ID ? root : trails.has(id) ? (trails.get(id)?.at(-1) ?? root) : undefined;
    if (part?.kind === "folder") return describeFolder(session.graph, part);
    const build = await buildFor(session);
    const target = build.nodes.find((each) => each.id === (part?.id ?? id));
    if (!target) throw new PortolanError(`${id} is not on the map; it may have been renamed or removed`);
    return describeBuildNode(build, target, { tests, without });
  },
};
