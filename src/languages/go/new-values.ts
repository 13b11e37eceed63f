/** Since Go 1.26, `new` also takes a value. The grammar expects a type there, and would lose the calls in it. */

const TEXT_OR_NEW =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|`[^`]*`?|'(?:[^'\\\n]|\\.)*'?|(?<![\p{L}\d_.]|func |\) )new\(/gu;
/** Also matches a plain name, which reads well as either, and the parameters of a method that is called `new`. */
const TYPE =
  /\s*(?!\d)(?:(?:[\p{L}\d_\s.,[\]]|\*(?! )){0,200}?(?:\)|\b(?:func|struct|interface|chan)\b)|<-\s*chan\b)/uy;

/** In parentheses, `new` is called like any function. */
export function withNewAsCall(text: string): string {
  const takesValue = (end: number): boolean => {
    TYPE.lastIndex = end;
    return !TYPE.test(text);
  };
  if (![...text.matchAll(/\bnew\(/g)].some((match) => takesValue(match.index + match[0].length))) return text;
  return text.replace(TEXT_OR_NEW, (token, at: number) =>
    token === "new(" && takesValue(at + token.length) ? "(new)(" : token,
  );
}
