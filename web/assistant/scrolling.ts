/** Scrolls the conversation: to a new step, along with its answer, and back to where the user left it. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exchange } from "./conversation.ts";

/** The end of an answer counts as in sight when it is this few pixels further down. */
const SLACK = 24;

let left: { readonly key: string | undefined; readonly top: number } | undefined;

/** Gives the ref for the element that scrolls, whose last `article` is the step with this key and exchange. */
export function useScrolling(
  key: string | undefined,
  exchange: Exchange | undefined,
): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const lastEnd = useRef(Infinity);
  const latest = (): HTMLElement | null | undefined => scroller.current?.querySelector("article:last-of-type");

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    element.scrollTop = left && left.key === key ? left.top : (latest()?.offsetTop ?? 0);
    lastEnd.current = Infinity;
    return () => {
      left = { key, top: element.scrollTop };
    };
  }, [key]);

  // Someone who has scrolled up to read is left there.
  useLayoutEffect(() => {
    const [element, article] = [scroller.current, latest()];
    if (!element || !article) return;
    const end = article.offsetTop + article.offsetHeight;
    const bottom = element.scrollTop + element.clientHeight;
    if (lastEnd.current <= bottom + SLACK && end > bottom) element.scrollTop += end - bottom;
    lastEnd.current = end;
  }, [key, exchange]);
  return scroller;
}
