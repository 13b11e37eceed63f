/**
 * Portolan as a library.
 *
 * ```ts
 * const repository = await openRepository("path/to/checkout");
 * const { files } = await repository.context({ question: "how are retries scheduled?", budget: 2000 });
 * await repository.close();
 * ```
 *
 * The types of inputs and results are those of the methods of `Repository`.
 */
export { PortolanError } from "./base/errors.ts";
export type { Controls, Progress } from "./indexing/progress.ts";
export { type OpenOptions, openRepository, type Repository } from "./service/repository.ts";
export type { FlowControls } from "./session/operation.ts";
