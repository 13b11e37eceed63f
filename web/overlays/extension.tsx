/** Clones, advisories and impact: their tabs, and their marks on the map. */
import "./overlays.css";
import { useSignalEffect } from "@preact/signals";
import { isBuildKind } from "../../src/features/explorer/model.ts";
import type { Extension } from "../panel/extension.ts";
import { Button } from "../shell/controls.tsx";
import { useMarks } from "../state/marks.ts";
import { selected } from "../state/view.ts";
import { ADVISORIES_TAB, advisoryLayer } from "./advisories.ts";
import { AdvisoriesTab, CardAdvisories } from "./advisories-tab.tsx";
import { CLONES_TAB, cloneLayer, followGroup } from "./clones.ts";
import { ClonesTab } from "./clones-tab.tsx";
import { followImpact, IMPACT_TAB, impactLayer, showImpact } from "./impact.ts";
import { ImpactTab } from "./impact-tab.tsx";

export const OVERLAYS: Extension = {
  tabs: [
    { id: CLONES_TAB, label: "Clones", isWide: true, Panel: ClonesTab },
    { id: ADVISORIES_TAB, label: "Advisories", Panel: AdvisoriesTab },
    { id: IMPACT_TAB, label: "Impact", Panel: ImpactTab },
  ],
  shortcuts: [{ key: "i", meaning: "Show the impact of the selection", run: () => showImpact(selected.value) }],
  CardActions: ({ details: { id, kind, path } }) =>
    path !== "" && !isBuildKind(kind) ? (
      <Button icon="bolt" onClick={() => showImpact(id)}>
        Impact
      </Button>
    ) : null,
  CardSection: CardAdvisories,
  Background() {
    useMarks(CLONES_TAB, cloneLayer.value);
    useMarks(ADVISORIES_TAB, advisoryLayer.value);
    useMarks(IMPACT_TAB, impactLayer.value);
    useSignalEffect(followGroup);
    useSignalEffect(followImpact);
    return null;
  },
};
