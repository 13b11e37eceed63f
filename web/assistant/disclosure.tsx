import type { ComponentChildren } from "preact";
import { Icon } from "../shell/controls.tsx";

/** By title. They outlast the tab, so that it is as long as it was when the user comes back to it. */
const opened = new Set<string>();

export function Disclosure({ title, children }: { readonly title: string; readonly children: ComponentChildren }) {
  return (
    <details
      class="disclosure"
      open={opened.has(title)}
      onToggle={({ currentTarget }) => (currentTarget.open ? opened.add(title) : opened.delete(title))}
    >
      <summary>
        <Icon name="right" /> {title}
      </summary>
      {children}
    </details>
  );
}
