import { LANGUAGES, tierOf } from "../../src/languages/table.ts";

/** Those of the linked tier that have functions with bodies of their own, unlike a template or a schema. */
export const PROGRAMMING_LANGUAGES = LANGUAGES.filter(
  ({ host, name }) => !host && name !== "protobuf" && tierOf(name) === "linked",
);
export const OUTLINE_LANGUAGES = LANGUAGES.filter(({ name }) => tierOf(name) === "outline");
