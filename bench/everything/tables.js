/** The operations that no protocol lists. Node cannot run this file until it is bundled. */
import { createProgram } from "../../src/cli/program.ts";
import { OPERATIONS } from "../../src/http/operations.ts";

const namesUnder = ({ commands }) =>
  commands.flatMap((command) => [command.name(), ...namesUnder(command).map((name) => `${command.name()} ${name}`)]);

export const commands = namesUnder(createProgram());
export const explorerRequests = Object.keys(OPERATIONS);
