/** Takes IPython's additions out of a cell. */
import type { Word } from "../../syntax/facts/facts-builder.ts";

/** After any other, the cell is in another language, or is not run. */
const PYTHON_CELL_MAGIC = /^%%(?:time|timeit|capture|prun|debug)\b/;
const TIMER = /^(\s*)%(?:time|timeit|prun)\s+(?:-[nrpls]\s*\d+\s+|-\w\s+)*/;
/** A magic or a shell command, whose result may be assigned. A line may also go on with `% x` or `!= y`. */
const COMMAND = /^(\s*(?:[\w., ]{1,200}=\s*)?)(?:%{1,2}[A-Za-z]|!(?!=)).*/;
const HELP = /^(\s*)(?:\?{1,2}[\w.*]+|[\w.*]+\?{1,2})$/;

export function withoutMagics(cell: readonly Word[]): Word[] {
  const opening = cell.find(({ text }) => text.trim())?.text ?? "";
  if (opening.startsWith("%%") && !PYTHON_CELL_MAGIC.test(opening)) return [];
  let isContinued = false;
  return cell.map(({ text, line }) => {
    const code = isContinued ? "" : text.replace(TIMER, "$1");
    const isCommand = isContinued || COMMAND.test(code);
    isContinued = isCommand && text.endsWith("\\");
    return { text: code.replace(isCommand ? COMMAND : HELP, "$1None"), line };
  });
}
