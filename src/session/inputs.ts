/** Inputs that several operations share, with messages that read well on a command line too. */
import * as z from "zod";
import { PortolanError } from "../base/errors.ts";
import { isWithin, type RepoPath, ROOT } from "../base/paths.ts";
import { pathsMeant, resolveTarget, type Target, UnknownTargetError } from "../query/targets.ts";
import type { Session } from "./operation.ts";
import { SETTINGS } from "./user-settings.ts";

const MAX_NAME_LENGTH = 2000;

export const nameInput = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`);
/** Spaces at either end count. */
export const patternInput = z
  .string()
  .max(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`)
  .refine((text) => text.trim() !== "", "must not be empty")
  .refine((text) => !text.includes("\n"), "must be one line; give the most telling one");
export const contextInput = wholeNumberInput(0, 100).optional();
export const budgetInput = wholeNumberInput(SETTINGS.budget.min, SETTINGS.budget.max).optional();
export const depthInput = wholeNumberInput(1, 1000).optional();
export const possibleInput = z.boolean().optional();

export function wholeNumberInput(min: number, max: number): z.ZodNumber {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.number(message).refine((value) => Number.isInteger(value) && value >= min && value <= max, message);
}

export function targetIn(session: Session, text: string): Target {
  try {
    return resolveTarget(session.graph, text, session);
  } catch (error) {
    if (!(error instanceof UnknownTargetError)) throw error;
    const paths = pathsMeant(error.place, session);
    const skipped = session.store.files.skipped().find(({ path }) => paths.includes(path));
    throw skipped ? new PortolanError(`${skipped.path} is not indexed: ${skipped.reason}`) : error;
  }
}

/** A target that must be a whole file: its path, or an ending of it. */
export function fileIn(session: Session, text: string): RepoPath {
  const { nodes, folder, lines } = targetIn(session, text);
  if (nodes[0].kind !== "file" || folder !== undefined || lines) throw new PortolanError(`"${text}" is not a file`);
  return nodes[0].path;
}

/** A whole path wins over a symbol of that name, which a target would prefer to a folder. */
export function placeIn(session: Session, text: string): RepoPath {
  const files = session.graph.files();
  const place = pathsMeant(text, session).find(
    (each) => each === ROOT || files.some(({ path }) => isWithin(path, each)),
  );
  return place ?? fileIn(session, text);
}
