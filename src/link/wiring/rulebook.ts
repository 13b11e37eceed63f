/** The rules of the frameworks that are on for one family of languages, filed for look-up. */
import { appendTo, unique } from "../../base/collections.ts";
import type { CallRule, ReadRule, Rules, Wiring } from "../../frameworks/wiring/rules.ts";
import type { Builtin } from "../../syntax/program/program.ts";

export interface Plugin {
  readonly name: string;
  readonly wiring: Wiring;
  readonly rules: Rules;
}

export interface NamedRule {
  readonly via: string;
  readonly rule: CallRule;
}

const NONE: readonly NamedRule[] = [];

export class Rulebook {
  readonly plugins: readonly Plugin[];
  readonly builtins: ReadonlyMap<string, Builtin>;
  private readonly byKey = new Map<string, NamedRule[]>();
  private readonly reads = new Map<string, { readonly via: string; readonly rule: ReadRule }>();
  private readonly words = new Set<string>();
  private readonly names: ReadonlySet<string>;
  private readonly owners = new Set<string>();
  private readonly segments: ReadonlySet<string>;

  constructor(plugins: readonly Plugin[], builtins: ReadonlyMap<string, Builtin>) {
    this.plugins = plugins;
    this.builtins = builtins;
    this.names = new Set(plugins.flatMap(({ rules }) => rules.names?.flatMap(expanded) ?? []));
    for (const { name: via, rules } of plugins) {
      for (const [pattern, rule] of Object.entries(rules.reads ?? {}))
        for (const key of expanded(pattern)) this.reads.set(key, { via, rule });
      for (const [pattern, rule] of Object.entries(rules.calls ?? {})) {
        for (const key of expanded(pattern)) {
          appendTo(this.byKey, key, { via, rule });
          this.words.add(key.slice(key.lastIndexOf(".") + 1));
          for (const { index } of key.matchAll(/\./g)) this.owners.add(key.slice(0, index));
        }
      }
    }
    this.segments = new Set(
      [...this.byKey.keys(), ...this.names, ...builtins.keys()].flatMap((key) => key.split(".").slice(1)),
    );
  }

  rulesFor(name: string): readonly NamedRule[] {
    return this.byKey.get(name) ?? this.byKey.get(`${name.slice(0, name.lastIndexOf(".") + 1)}*`) ?? NONE;
  }

  readRuleFor(name: string): { readonly via: string; readonly rule: ReadRule } | undefined {
    return this.reads.get(name) ?? this.reads.get(`${name.slice(0, name.lastIndexOf(".") + 1)}*`);
  }

  rulesForAny(word: string): readonly NamedRule[] {
    const at = word.lastIndexOf("_");
    return this.byKey.get(`*.${word}`) ?? (at > 0 ? this.byKey.get(`*.*${word.slice(at)}`) : undefined) ?? NONE;
  }

  /** Whether some key ends in this word. */
  hasWord(word: string): boolean {
    return this.words.has(word);
  }

  /** Whether some key has this word after a dot. */
  hasSegment(word: string): boolean {
    return this.segments.has(word);
  }

  /** Whether some key lies beneath this name. */
  hasMembersOf(name: string): boolean {
    return this.owners.has(name);
  }

  /** Whether a module or a qualified name is one of these frameworks'. */
  isFramework(name: string): boolean {
    const holds = (start: string): boolean => name.startsWith(start) && /^[./]?$/.test(name.charAt(start.length));
    return this.knows(name) || this.plugins.some(({ wiring }) => wiring.packages?.some(holds));
  }

  knows(name: string): boolean {
    return this.owners.has(name) || this.byKey.has(name) || this.names.has(name) || this.builtins.has(name);
  }
}

function expanded(pattern: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(pattern) ?? [];
  return choices === undefined
    ? [pattern]
    : unique(choices.split(",").flatMap((choice) => expanded(`${before}${choice}${after}`)));
}
