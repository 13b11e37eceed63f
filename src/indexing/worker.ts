export { extractAll as default } from "./extract.ts";
