/** Walks over any graph that is given as a function from a node to its steps. None of them recurses. */

export interface Reached<Step> {
  readonly step: Step;
  /** The node that the step was taken from. */
  readonly parent: string;
  readonly depth: number;
  /** The node had been reached before, so the walk does not go on from here. */
  readonly isRepeat: boolean;
}

/** Breadth first. Yields every step taken, also those to a node that was already reached. */
export function* walk<Step>(
  starts: readonly string[],
  stepsFrom: (id: string) => readonly Step[],
  endOf: (step: Step) => string,
  maxDepth = Infinity,
): Generator<Reached<Step>> {
  const depths = new Map(starts.map((id) => [id, 0]));
  for (const [parent, depth] of depths) {
    if (depth >= maxDepth) return;
    for (const step of stepsFrom(parent)) {
      const isRepeat = depths.has(endOf(step));
      if (!isRepeat) depths.set(endOf(step), depth + 1);
      yield { step, parent, depth: depth + 1, isRepeat };
    }
  }
}

/** The fewest steps, and at least one, from any start to a goal. */
export function shortestChain<Step>(
  starts: readonly string[],
  isGoal: (id: string) => boolean,
  stepsFrom: (id: string) => readonly Step[],
  endOf: (step: Step) => string,
): Step[] | undefined {
  const arrivals = new Map<string, Reached<Step>>();
  for (const reached of walk(starts, stepsFrom, endOf)) {
    if (isGoal(endOf(reached.step))) {
      const chain: Step[] = [];
      for (let at: Reached<Step> | undefined = reached; at; at = arrivals.get(at.parent)) chain.push(at.step);
      return chain.reverse();
    }
    if (!reached.isRepeat) arrivals.set(endOf(reached.step), reached);
  }
  return undefined;
}

/** Groups of nodes that all reach each other, by Tarjan's method. A group comes after all that it leads to. */
export function stronglyConnected<Id>(successors: ReadonlyMap<Id, readonly Id[]>): Id[][] {
  const groups: Id[][] = [];
  const order = new Map<Id, number>();
  const open: Id[] = [];
  const closed = new Set<Id>();
  const enter = (id: Id) => {
    const index = order.size;
    order.set(id, index);
    return { index, lowest: index, openAt: open.push(id) - 1, pending: (successors.get(id) ?? []).values() };
  };

  for (const start of successors.keys()) {
    const frames = order.has(start) ? [] : [enter(start)];
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const next = frame.pending.next();
      if (!next.done) {
        const seenAt = order.get(next.value);
        if (seenAt === undefined) frames.push(enter(next.value));
        else if (!closed.has(next.value)) frame.lowest = Math.min(frame.lowest, seenAt);
        continue;
      }
      frames.pop();
      const caller = frames.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, frame.lowest);
      if (frame.lowest < frame.index) continue;
      const group = open.splice(frame.openAt);
      for (const id of group) closed.add(id);
      groups.push(group);
    }
  }
  return groups;
}
