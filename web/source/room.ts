import { flagField } from "../state/address.ts";

/** The source covers the map, and has the file's outline beside it. */
export const isFullWidth = flagField("full");
