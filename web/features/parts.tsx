/** Small parts that the features' tabs share. */

import type { Caveat } from "../../src/report/text.ts";
import "./features.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon, Prose } from "../shell/controls.tsx";
import type { IconName } from "../shell/icons.ts";
import { notice } from "../state/actions.ts";
import type { Tone } from "../state/marks.ts";

const COPIED_MS = 1500;

interface CalloutProps {
  readonly tone?: Tone;
  readonly icon?: IconName;
  readonly children: ComponentChildren;
}

/** The caveats of a feature's report, so that the page gives the same as the command line. */
export function Caveats({ of = [] }: { readonly of: readonly Caveat[] | undefined }) {
  return (
    <>
      {of.map(({ text, isMinor }) => (
        <Callout key={text} {...(!isMinor && { tone: "caution", icon: "warning" })}>
          <p>
            <Prose text={text} />
          </p>
        </Callout>
      ))}
    </>
  );
}

export function Callout({ tone = "muted", icon = "info", children }: CalloutProps) {
  return (
    <div class="callout" role="status" style={{ "--tone": `var(--${tone})` }}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

/** Looks like the badge of a mark on the map. */
export function Pill({ tone, children }: { readonly tone: Tone; readonly children: ComponentChildren }) {
  return (
    <span class="pill" style={{ "--tone": `var(--${tone})` }}>
      {children}
    </span>
  );
}

interface CopyButtonProps {
  readonly text: string;
  readonly children: string;
  /** Shows only its icon. */
  readonly isBare?: boolean;
}

export function CopyButton({ text, children, isBare }: CopyButtonProps) {
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setIsCopied, COPIED_MS, false);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      notice.value = "The browser does not let this page copy. Select the text instead.";
    }
  };
  const words = isCopied ? "Copied" : children;
  return (
    <Button icon={isCopied ? "check" : "copy"} label={isBare ? words : undefined} onClick={copy}>
      {isBare ? undefined : words}
    </Button>
  );
}
