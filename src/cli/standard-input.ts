import { PortolanError } from "../base/errors.ts";

/** All of it, decoded as a file is. Input of over `mostBytes` is refused at once, so an endless pipe cannot fill memory. */
export async function readStandardInput(mostBytes: number, refusal: string): Promise<string> {
  const { decodeText } = await import("../scan/text.ts");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostBytes) throw new PortolanError(refusal);
  }
  return decodeText(Buffer.concat(chunks));
}
