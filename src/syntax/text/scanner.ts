/** A position in a text, moved on by regular expressions. Small lexers add only their own tokens to it. */

const COMMENT_MARK = /\/\*|\*\//g;

export class Scanner {
  readonly text: string;
  at = 0;
  private lineCounted: number;
  private nextBreak: number;

  constructor(text: string, firstLine = 1) {
    this.text = text;
    this.lineCounted = firstLine;
    this.nextBreak = text.indexOf("\n");
  }

  get isDone(): boolean {
    return this.at >= this.text.length;
  }

  /** Counted as the scanner goes, so it does not follow a step back. */
  get line(): number {
    while (this.nextBreak >= 0 && this.nextBreak < this.at) {
      this.lineCounted++;
      this.nextBreak = this.text.indexOf("\n", this.nextBreak + 1);
    }
    return this.lineCounted;
  }

  sees(text: string): boolean {
    return this.text.startsWith(text, this.at);
  }

  /** Moves past a match, if there is one. A sticky pattern must match here, and a global one may match further on. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  /** Like `skip`, and gives the match. */
  match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text) ?? undefined;
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Like `skip`, and gives the text that matched. */
  take(pattern: RegExp): string | undefined {
    return this.match(pattern)?.[0];
  }

  /** From just inside a block comment that may hold others. One that is never closed takes the rest, and gives false. */
  skipNestedComment(): boolean {
    for (let depth = 1; depth > 0; ) {
      const mark = this.take(COMMENT_MARK);
      if (!mark) {
        this.at = this.text.length;
        return false;
      }
      depth += mark === "/*" ? 1 : -1;
    }
    return true;
  }
}

/** Ends the reading of a script. Its reader catches this, and gives a diagnostic. */
export class ScriptError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}
