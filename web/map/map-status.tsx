/** What the map says when it has nothing to draw yet, nothing at all, or something went wrong. */
import { count } from "../../src/base/plural.ts";
import type { Progress } from "../../src/indexing/progress.ts";
import { Button, Empty, Failure, Loading, Prose } from "../shell/controls.tsx";
import { notice, showTests, showView } from "../state/actions.ts";
import { disconnection, indexing, revision } from "../state/client.ts";
import { awaiting, scene, sceneError } from "../state/scene.ts";
import { tests, view } from "../state/view.ts";

const STAGES: Readonly<Record<Progress["stage"], string>> = {
  waiting: "Waiting for another Portolan to finish indexing",
  reading: "Reading files",
  linking: "Linking names",
};

export function MapStatus() {
  const lost = disconnection.value;
  const problem = lost ?? notice.value ?? (scene.value && sceneError.value);
  return (
    <>
      {awaiting.value && scene.value && <Loading label={awaiting.value === "layout" ? "Laying out" : "Loading"} />}
      <div class="map-message">
        <Message />
      </div>
      {problem && (
        <div class="toast">
          <Failure message={problem} />
          {!lost && <Button icon="close" label="Dismiss" onClick={dismiss} />}
        </div>
      )}
    </>
  );
}

function Message() {
  if (scene.value) return scene.value.cards.length === 0 && !awaiting.value ? <NothingToShow /> : null;
  if (sceneError.value && !awaiting.value) {
    return (
      <Empty icon="warning" title="The map could not be drawn">
        <p role="alert">
          <Prose text={sceneError.value} />
        </p>
        <Button onClick={() => revision.value++}>Try again</Button>
      </Empty>
    );
  }
  const { stage, done = 0, total = 0 } = indexing.value ?? {};
  const isCounted = stage !== "waiting" && total > 0;
  return (
    <div class="late">
      <Empty icon="layers" title="Charting the repository">
        <progress aria-label="Indexing" {...(isCounted ? { value: done, max: total } : {})} />
        <p>
          {stage
            ? STAGES[stage] + (isCounted ? `: ${done.toLocaleString("en")} of ${count(total, "file")}` : "")
            : "Opening the index"}
        </p>
      </Empty>
    </div>
  );
}

function NothingToShow() {
  if (view.value === "files") {
    return (
      <Empty icon="file" title="No source files here">
        <p>
          Portolan found no code in a language that it reads. <code>portolan status</code> lists what was skipped, and
          why.
        </p>
        {!tests.value && <Button onClick={() => showTests(true)}>Show tests</Button>}
      </Empty>
    );
  }
  if (view.value === "routes") {
    return (
      <Empty icon="route" title="No routes found">
        <p>
          This view shows HTTP endpoints and RPC methods. Only those of the frameworks that Portolan knows are read.
        </p>
        <Button onClick={() => showView("files")}>Show files</Button>
      </Empty>
    );
  }
  const isBuild = view.value === "build";
  return (
    <Empty icon={isBuild ? "package" : "class"} title={isBuild ? "No build files found" : "No types found"}>
      <p>
        {isBuild
          ? "This view is drawn from npm, Maven, Gradle, Cargo, Go, Python, .NET, Bundler, Composer, CMake and Meson manifests."
          : "This code declares no classes, interfaces, enums or type aliases."}
      </p>
      <Button onClick={() => showView("files")}>Show files</Button>
    </Empty>
  );
}

function dismiss(): void {
  notice.value = undefined;
  sceneError.value = undefined;
}
