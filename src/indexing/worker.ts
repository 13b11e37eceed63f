import type { Content } from "../store/file-table.ts";
import { type ExtractionJob, extract } from "./extract.ts";

export default async function extractAll(jobs: readonly ExtractionJob[]): Promise<Content[]> {
  const contents: Content[] = [];
  for (const job of jobs) contents.push(await extract(job));
  return contents;
}
