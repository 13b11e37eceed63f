/** Small parts that the features' tabs share. */

import type { Evidence } from "../../src/graph/model.ts";
import { describeDamage } from "../../src/query/damage.ts";
import "./features.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon } from "../shell/controls.tsx";
import type { IconName } from "../shell/icons.ts";
import { notice } from "../state/actions.ts";
import type { Tone } from "../state/marks.ts";

const COPIED_MS = 1500;

interface CalloutProps {
  readonly tone?: Tone;
  readonly icon?: IconName;
  readonly children: ComponentChildren;
}

export function DamageCallout({ files }: { readonly files: readonly Evidence[] | undefined }) {
  if (!files) return null;
  return (
    <Callout tone="caution" icon="warning">
      {describeDamage(files)}
    </Callout>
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

export function CopyButton({ text, children }: { readonly text: string; readonly children: string }) {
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
  return (
    <Button icon={isCopied ? "check" : "copy"} onClick={copy}>
      {isCopied ? "Copied" : children}
    </Button>
  );
}
