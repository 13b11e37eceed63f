/** Explain and ask: the tab, and every way into it. */
import { computed, untracked, useSignalEffect } from "@preact/signals";
import { isBuildKind } from "../../src/features/explorer/model.ts";
import type { Extension } from "../panel/extension.ts";
import { Button } from "../shell/controls.tsx";
import { notice, showTab } from "../state/actions.ts";
import { explainRequest } from "../state/host.ts";
import { useMarks } from "../state/marks.ts";
import { selected, source, tab, targetOf } from "../state/view.ts";
import { AssistantTab, QUESTION_ID } from "./assistant-tab.tsx";
import { marksOf } from "./briefing.ts";
import { briefing, explain, isAnswering, stop, TAB } from "./conversation.ts";

const layer = computed(() => briefing.value && marksOf(briefing.value));

export const ASSISTANT: Extension = {
  tabs: [{ id: TAB, label: "Explain", isWide: true, Panel: AssistantTab }],
  shortcuts: [
    { key: "e", meaning: "Explain the selection", run: explainSelection },
    { key: "a", meaning: "Ask a question", run: goToQuestionBox },
  ],
  CardActions: ({ details: { id, kind, lines } }) =>
    lines && !isBuildKind(kind) ? (
      <Button icon="spark" onClick={() => explain(id)}>
        Explain
      </Button>
    ) : null,
  SourceActions: (place) => (
    <Button icon="spark" primary={place.lines !== undefined} onClick={() => explain(targetOf(place))}>
      Explain
    </Button>
  ),
  Background() {
    useMarks(TAB, layer.value);
    useSignalEffect(() => {
      const request = explainRequest.value;
      if (request) untracked(() => explain(request.target));
    });
    useSignalEffect(() => {
      if (!isAnswering.value) return;
      document.addEventListener("keydown", stopOnEscape);
      return () => document.removeEventListener("keydown", stopOnEscape);
    });
    return null;
  },
};

/** It comes after a search box or a sheet that closes on the key, and before the map's selection. */
function stopOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented || document.querySelector(":popover-open")) return;
  event.preventDefault();
  stop();
}

function explainSelection(): void {
  const target = tab.value === "source" && source.value ? targetOf(source.value) : selected.value;
  if (target) explain(target);
  else notice.value = "Select a card, or lines in the source, to explain.";
}

function goToQuestionBox(): void {
  showTab(TAB);
  requestAnimationFrame(() => document.getElementById(QUESTION_ID)?.focus());
}
