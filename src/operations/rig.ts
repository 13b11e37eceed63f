import { basename } from "node:path";
import * as z from "zod";
import { asRig } from "../navigate/build/rig.ts";
import type { RigDocument } from "../navigate/build/rig-document.ts";
import { buildMapOf } from "./build-map.ts";
import type { Operation } from "./operation.ts";

export type RigInput = object;

export const rigOperation: Operation<RigInput, RigDocument> = {
  name: "rig",
  description: "The build map as a Repository Intelligence Graph",
  input: z.strictObject({}),
  run: async (_input, session) => asRig(await buildMapOf(session), basename(session.root)),
};
