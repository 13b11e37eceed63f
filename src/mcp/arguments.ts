/** Lists a tool's arguments in few tokens, and checks what an agent sends with messages that say what to send. */
import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod";
import { PortolanError } from "../base/errors.ts";
import type { Tool } from "./catalogue.ts";

/** Limits that no sensible call comes near, so they are checked but not worth their tokens. */
const UNLISTED = ["minLength", "maxLength", "minItems", "maxItems", "additionalProperties"];

/** Lets anything through, since the SDK's own refusal would not say what the tool takes. */
export function listedSchema({ input }: Tool): StandardSchemaWithJSON {
  const { $schema, ...schema } = z.toJSONSchema(input, {
    override({ jsonSchema }) {
      for (const keyword of UNLISTED) delete jsonSchema[keyword];
    },
  });
  const jsonSchema = { input: () => schema, output: () => schema };
  return { "~standard": { version: 1, vendor: "portolan", validate: (value) => ({ value }), jsonSchema } };
}

export function checkedArguments(name: string, { input }: Tool, sent: unknown): unknown {
  const fields = new Map<string, z.ZodType>(Object.entries(input.shape));
  const isOptional = (key: string): boolean => fields.get(key)?.safeParse(undefined).success === true;
  // Models that must fill in every field send an empty value for those they do not mean.
  const meant = Object.entries(sent ?? {}).filter(([key, value]) => !(isEmpty(value) && isOptional(key)));
  const { data, error } = input.safeParse(Object.fromEntries(meant));
  if (!error) return data;
  const faults = error.issues.slice(0, 3).map(({ path, message }) => [...path.slice(0, 1), message].join(": "));
  const usage = [...fields.keys()].map((key) => (isOptional(key) ? `${key}?` : key));
  throw new PortolanError(`${faults.join("; ")}\nCall ${name} with {${usage.join(", ")}}.`);
}

function isEmpty(value: unknown): boolean {
  return value === null || value === "" || (Array.isArray(value) && value.length === 0);
}
