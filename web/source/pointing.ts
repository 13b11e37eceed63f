/** Which link the pointer or the focus rests on, and what choosing one does. */
import { useEffect, useRef, useState } from "preact/hooks";
import { showSource } from "../state/actions.ts";
import type { Pointed } from "./hover-card.tsx";
import { type Link, type Links, listedUses, placeOf } from "./links.ts";

/** Long enough to sweep over the code without cards, and to reach the card from its link. */
const DELAY_MS = 250;

export function usePointing({ byLine }: Links) {
  const [pointed, setPointed] = useState<Pointed | undefined>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const stay = (): void => clearTimeout(timer.current);
  const show = (next?: Pointed): void => {
    stay();
    setPointed(next);
  };
  const showSoon = (next?: Pointed): void => {
    stay();
    timer.current = setTimeout(setPointed, DELAY_MS, next);
  };
  useEffect(() => stay, []);

  const at = ({ target }: Event): Pointed | undefined => {
    const anchor = target instanceof Element ? target.closest("a") : null;
    const links = byLine.get(Number(anchor?.closest<HTMLElement>(".line")?.dataset.line));
    const link = links?.find(({ start }) => String(start) === anchor?.dataset.start);
    return anchor && link ? { link, box: anchor.getBoundingClientRect() } : undefined;
  };
  const listUses = ({ targets }: Link): void => {
    listedUses.set(targets[0]?.id);
    show();
  };

  const onClick = (event: MouseEvent): void => {
    const chosen = at(event);
    // With Ctrl or Cmd, the browser opens a new tab.
    if (!chosen || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const isSelecting = event.shiftKey || (event.detail > 0 && getSelection()?.isCollapsed === false);
    const [target, other] = chosen.link.targets;
    if (isSelecting || !target) return;
    if (chosen.link.declares) listUses(chosen.link);
    else if (other) show(chosen);
    else {
      show();
      showSource(placeOf(target));
    }
  };
  return { pointed, at, show, showSoon, stay, listUses, onClick };
}
