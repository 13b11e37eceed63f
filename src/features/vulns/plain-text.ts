import { stripVTControlCharacters } from "node:util";

const MAX_LENGTH = 200;
const MAX_LENGTH_READ = 2000;

/** Text from a record or a server as one short line, with nothing that a terminal, a page or Markdown would act on. */
export function plainText(text: string): string {
  const plain = stripVTControlCharacters(text.slice(0, MAX_LENGTH_READ))
    .replace(/\s+/g, " ")
    .replace(/\p{C}/gu, "")
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/^[#\s]+|\*\*/g, "")
    .replace(/[<>[\]`]/g, (mark) => "‹›()'".charAt("<>[]`".indexOf(mark)))
    .trim();
  const characters = [...plain];
  return characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH - 1).join("")}…` : plain;
}
