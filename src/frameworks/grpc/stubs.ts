import { Attached } from "../wiring/attached.ts";
import type { Service } from "./services.ts";

/** The clients whose making was seen, so that they are known wherever they are passed. */
export const stubs = new Attached<readonly Service[]>();
