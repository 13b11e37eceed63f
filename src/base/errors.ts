/** A fault in what the user asked for or supplied. Front ends show its message alone, without a stack. */
export class PortolanError extends Error {
  override readonly name = "PortolanError";
}
