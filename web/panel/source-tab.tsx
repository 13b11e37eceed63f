/** A whole file to read: its names are links, and its lines can be selected for other panels to work on. */
import "../source/reader.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Callout, CopyButton } from "../features/parts.tsx";
import { Button, Empty, Failure, Icon, Loading } from "../shell/controls.tsx";
import { closeFind, openFind } from "../source/find.tsx";
import { describeLines, useFollowed } from "../source/following.ts";
import { listedUses, useLinks } from "../source/links.ts";
import { Outline } from "../source/outline.tsx";
import { isFullWidth } from "../source/room.ts";
import { focusViewer, SourceViewer, textOf } from "../source/source-viewer.tsx";
import { UsesPane } from "../source/uses-pane.tsx";
import { about, editorLink } from "../state/about.ts";
import { isPanelOpen, sourceOf } from "../state/actions.ts";
import { isEmbedded, tellHost } from "../state/host.ts";
import { cardNamed } from "../state/scene.ts";
import { useCall } from "../state/use-call.ts";
import { type SourcePlace, selected, source } from "../state/view.ts";
import { EXTENSIONS } from "./extensions.ts";

export function SourceTab() {
  const card = cardNamed(selected.value ?? "");
  const place: SourcePlace | undefined =
    source.value ?? (card?.path && card.kind !== "folder" ? sourceOf(card) : undefined);
  return place ? (
    <OpenFile place={place} />
  ) : (
    <Empty icon="code" title="No file is open">
      <p>Double-click a file or a symbol on the map.</p>
    </Empty>
  );
}

function OpenFile({ place }: { readonly place: SourcePlace }) {
  const { path } = place;
  const { result, error } = useCall("source", { path });
  const links = useLinks(path, result?.version);
  const file = links.state === "awaited" ? undefined : result;
  const { lines, note } = useFollowed(place, file?.version);
  const isPastEnd = file && lines && lines.startLine > file.lines.length;
  const warning = note ?? (isPastEnd ? `This file has no line ${lines.startLine}.` : links.error);
  const [isFull, uses] = [isFullWidth.value, listedUses.value];
  useKeys();

  // A link that leads to another file is gone with its own, and the keys would be left with nothing.
  const shown = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (!file) return;
    if (shown.current !== undefined && document.activeElement === document.body) focusViewer();
    shown.current = path;
  }, [file?.path, lines?.startLine]);

  return (
    <>
      <header class={isFull ? "source-bar full" : "source-bar"}>
        <span class="path" title={path}>
          <bdi>{path}</bdi>
        </span>
        {lines && <span class="chip">{describeLines(lines)}</span>}
        {file && (
          <>
            <Button icon="search" label="Find in this file" onClick={openFind} />
            <CopyButton text={lines ? textOf(file, lines) : file.lines.join("\n")} isBare>
              {lines ? "Copy the selected lines" : "Copy the file"}
            </CopyButton>
            <EditorLink path={path} line={lines?.startLine ?? 1} />
            {EXTENSIONS.map(({ SourceActions }) => SourceActions && <SourceActions key={SourceActions} {...place} />)}
          </>
        )}
        <Button
          icon={isFull ? "panel" : "expand"}
          label={isFull ? "Show the map again" : "Read at full width"}
          onClick={() => isFullWidth.set(!isFull, "replace")}
        />
      </header>
      {file && warning && (
        <div class="source-note">
          <Callout tone="caution" icon="warning">
            {warning}
          </Callout>
        </div>
      )}
      {error && <Failure message={error} />}
      {!error && !file && <Loading />}
      <div class="reading">
        {file && isFull && <Outline file={file} line={lines?.startLine} />}
        {file && (
          <SourceViewer
            key={path}
            file={file}
            links={links}
            selection={lines}
            onSelect={(next) => source.set({ path, lines: next, version: file.version }, "replace")}
          />
        )}
      </div>
      {uses !== undefined && <UsesPane id={uses} onClose={closeUses} />}
    </>
  );
}

/** They come before the page's own, so that Esc closes what lies over the source before it clears the selection. */
function useKeys(): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
      const isElsewhere = target instanceof Element && target.closest(".toolbar") !== null;
      if (event.defaultPrevented || !isPanelOpen.value) return;
      if (key === "f" && (ctrlKey || metaKey) && !shiftKey && !altKey) openFind();
      else if (key !== "Escape" || isElsewhere || document.querySelector(":popover-open")) return;
      else if (closeFind()) focusViewer();
      else if (listedUses.value !== undefined) closeUses();
      else if (isFullWidth.value) isFullWidth.set(false, "replace");
      else return;
      event.preventDefault();
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
}

function closeUses(): void {
  listedUses.set(undefined, "replace");
  focusViewer();
}

function EditorLink({ path, line }: { readonly path: string; readonly line: number }) {
  if (isEmbedded) {
    return <Button icon="external" label="Open in the editor" onClick={() => tellHost({ type: "open", path, line })} />;
  }
  if (!about.value) return null;
  const { name, href } = editorLink(about.value, path, line);
  return (
    <a
      class="button bare"
      href={href}
      aria-label={`Open in ${name}`}
      title={`Open in ${name}. \`portolan config set editor\` chooses another.`}
    >
      <Icon name="external" />
    </a>
  );
}
