import { LANGUAGES } from "../../src/languages/table.ts";

/** Those that have functions with bodies of their own, unlike a template or a schema. */
export const PROGRAMMING_LANGUAGES = LANGUAGES.filter(({ host, name }) => !host && name !== "protobuf");
