/** The calls of a method, sorted by what they are called on, so that a change in one class spares its siblings' users. */
import { appendTo, getOrMake } from "../../base/collections.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import type { Edge, SymbolNode } from "../../graph/model.ts";
import { mayBeCalledOn } from "../../query/dispatch.ts";
import { ancestorsOf } from "./conventions.ts";
import type { CodeView } from "./source.ts";
import { instanceOf, runOn, type Usage, type User, use, usersAt } from "./use.ts";

interface Calls {
  /** Each list is shared by all the overrides that its calls may run. */
  readonly byReceiver: readonly { readonly call: Edge; readonly users: readonly User[] }[];
  readonly onSelf: readonly Edge[];
}

export class Dispatch {
  private readonly source: CodeView;
  private readonly known = new Map<string, Calls>();

  constructor(source: CodeView) {
    this.source = source;
  }

  /** The calls of the methods that this one overrides, on what may be an instance of `type`. */
  to(method: SymbolNode, to: string, type: string): Usage[] {
    const { source } = this;
    const overridden = method.kind === "method" ? ancestorsOf(source, method.id, ["overrides"]) : [];
    return overridden.flatMap((through) => {
      const manner = { to, kind: "dispatches", strength: "indirect", needs: instanceOf(type), through } as const;
      const { byReceiver, onSelf } = this.callsOf(through);
      const mayRun = (call: Edge): boolean => mayBeCalledOn(source.graph, call, type);
      return [
        ...byReceiver.flatMap(({ call, users }) => (mayRun(call) ? { ...manner, users } : [])),
        ...onSelf
          .filter(mayRun)
          .flatMap((call) => usersAt(source, call.evidence))
          .map(({ from, evidence }) => ({
            ...use(this.runningOn(from, type), "dispatches", to, evidence, "indirect"),
            ...manner,
          })),
      ];
    });
  }

  /** A method that `type` inherits is then known to run on one of those. */
  runningOn(id: string, type: string): string {
    const { source } = this;
    const node = source.graph.node(id);
    const isInherited = node?.kind === "method" && ancestorsOf(source, type, SUPERTYPE_EDGES).includes(node.parent);
    return isInherited ? runOn(id, type) : id;
  }

  /** A method may also be passed on, to be called later. */
  private callsOf(method: string): Calls {
    return getOrMake(this.known, method, () => {
      const calls = this.source.graph.edgesTo(method, ["calls", "references"]).filter(({ callsUp }) => !callsUp);
      const groups = new Map<string, Edge[]>();
      for (const call of calls) if (!call.onSelf) appendTo(groups, call.receivers?.join("\0") ?? "", call);
      const byReceiver = [...groups.values()].flatMap((group) => {
        const users = usersAt(
          this.source,
          group.flatMap(({ evidence }) => evidence),
        );
        return group[0] ? { call: group[0], users } : [];
      });
      return { byReceiver, onSelf: calls.filter(({ onSelf }) => onSelf) };
    });
  }
}
