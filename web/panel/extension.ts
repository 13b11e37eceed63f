/** How a feature adds to the side panel. `extensions.ts` lists the features. */
import type { ComponentType } from "preact";
import type { Details } from "../../src/features/explorer/details.ts";
import type { SourcePlace } from "../state/view.ts";

export interface Tab {
  /** As `showTab` takes it, and as the address holds it. */
  readonly id: string;
  readonly label: string;
  /** Whether it needs room for code. */
  readonly isWide?: boolean;
  /** It is there only while its tab is chosen, so keep what must last in signals or in the address. */
  readonly Panel: ComponentType;
}

export interface Shortcut {
  /** A lower-case letter. */
  readonly key: string;
  readonly meaning: string;
  run(): void;
}

export interface Extension {
  readonly tabs?: readonly Tab[];
  readonly shortcuts?: readonly Shortcut[];
  /** Buttons beside those of the selected card. */
  readonly CardActions?: ComponentType<{ readonly details: Details }>;
  /** A section of the selected card's details, above its source. */
  readonly CardSection?: ComponentType<{ readonly details: Details }>;
  /** Buttons above the source. `lines` are those that the user has selected. */
  readonly SourceActions?: ComponentType<SourcePlace>;
  /** Always there and unseen, for effects that outlast a tab. */
  readonly Background?: ComponentType;
}
