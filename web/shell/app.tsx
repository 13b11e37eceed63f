import "./shell.css";
import { useLayoutEffect } from "preact/hooks";
import { MapView } from "../map/map-view.tsx";
import { SidePanel } from "../panel/side-panel.tsx";
import { Help, onShortcut } from "./shortcuts.tsx";
import { Toolbar } from "./toolbar.tsx";

export function App() {
  useLayoutEffect(() => addEventListener("keydown", onShortcut), []);
  return (
    <div class="app">
      <Toolbar />
      <MapView />
      <SidePanel />
      <Help />
    </div>
  );
}
