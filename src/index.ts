export { PortolanError } from "./graph/errors.ts";
