/** Outlines on a grid of 16, as path data, so that the page and the canvas draw the same ones. */
import type { CardKind } from "../../src/features/explorer/model.ts";

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const square = (x: number, y: number, side: number): string => `M${x} ${y}h${side}v${side}h${-side}z`;
const TILE =
  "M4 1.75h8A2.25 2.25 0 0 1 14.25 4v8A2.25 2.25 0 0 1 12 14.25H4A2.25 2.25 0 0 1 1.75 12V4A2.25 2.25 0 0 1 4 1.75z";

export const ICONS = {
  folder: "M1.75 4a1 1 0 0 1 1-1h3.3l1.5 1.75h5.7a1 1 0 0 1 1 1V12a1 1 0 0 1-1 1H2.75a1 1 0 0 1-1-1z",
  file: "M4 1.75h5l4 4v7.5a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V2.75a1 1 0 0 1 1-1zM9 2v4h4",
  more: `${circle(3, 8, 0.5)}${circle(8, 8, 0.5)}${circle(13, 8, 0.5)}`,
  class: `${TILE}M10.2 6.2a2.7 2.7 0 1 0 0 3.6`,
  interface: `${circle(8, 8, 6.25)}M6.5 5.25h3M6.5 10.75h3M8 5.25v5.5`,
  enum: `${TILE}M10 5.25H6.25v5.5H10M6.25 8H9.5`,
  type: `${TILE}M5.5 5.5h5M8 5.5V11`,
  function: "M12 2.5c-2.5-.7-3.4.5-3.8 2.7L7.3 11c-.4 2.2-1.2 3.1-3.3 2.5M5 6.75h6",
  field: "M8 3l5 5-5 5-5-5z",
  route: `${circle(12, 8, 2)}M1.75 8h6M5.25 5.5L7.75 8l-2.5 2.5`,
  module: "M6 2.5C3 2.5 5.5 8 2.5 8c3 0 .5 5.5 3.5 5.5M10 2.5c3 0 .5 5.5 3.5 5.5-3 0-.5 5.5-3.5 5.5",
  package: "M8 1.75l5.5 3v6.5l-5.5 3-5.5-3v-6.5zM2.5 4.75l5.5 3 5.5-3M8 7.75v6.5",
  layers: "M8 2l6 3.25-6 3.25-6-3.25zM2 8.25l6 3.25 6-3.25M2 11l6 3.25L14 11",
  play: "M4.5 2.75l8.5 5.25-8.5 5.25z",
  flask: "M5.5 2h5M6.5 2v4.5L3 12.5a1 1 0 0 0 .9 1.5h8.2a1 1 0 0 0 .9-1.5L9.5 6.5V2M4.5 10h7",
  search: `${circle(7, 7, 4.5)}M10.5 10.5L14 14`,
  tree: `${square(6, 1.75, 4)}${square(1.75, 10.25, 4)}${square(10.25, 10.25, 4)}M8 5.75V8M3.75 10.25V8h8.5v2.25`,
  force: `${circle(3.5, 5, 1.75)}${circle(12.5, 3.5, 1.75)}${circle(8.5, 12, 2)}M4.6 6.5l2.7 3.8M11.7 5.2l-2.4 4.9`,
  radial: `${circle(8, 8, 1.75)}${circle(8, 8, 6)}`,
  grid: `${square(2, 2, 4.75)}${square(9.25, 2, 4.75)}${square(2, 9.25, 4.75)}${square(9.25, 9.25, 4.75)}`,
  filter: "M2 4h12M4.5 8h7M6.5 12h3",
  focus: `${circle(8, 8, 4.5)}M8 1v4M8 11v4M1 8h4M11 8h4`,
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  expand: "M9.5 2.5h4v4M13.5 2.5L9.25 6.75M6.5 13.5h-4v-4M2.5 13.5l4.25-4.25",
  reset: "M2.5 2.5V6H6M2.8 6a5.5 5.5 0 1 1-.2 3",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.25 3.25L13 4.5",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  right: "M6 4l4 4-4 4",
  arrow: "M2.5 8h11M9.5 4l4 4-4 4",
  back: "M13.5 8h-11M6.5 4l-4 4 4 4",
  download: "M8 2v8M4.5 7L8 10.5 11.5 7M2.5 13.5h11",
  external: "M9.5 2.5h4v4M13.5 2.5L7.5 8.5M12 9.5v4H2.5V4h4",
  sun: `${circle(8, 8, 2.75)}M8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1.1 1.1M11.9 11.9L13 13M3 13l1.1-1.1M11.9 4.1L13 3`,
  moon: "M13.5 9.5A5.75 5.75 0 1 1 6.5 2.5a5 5 0 0 0 7 7z",
  help: `${circle(8, 8, 6.25)}M6.25 6.4C6.25 4.3 9.75 4.3 9.75 6.4 9.75 7.7 8 7.6 8 9M8 11.25v.1`,
  info: `${circle(8, 8, 6.25)}M8 7.5v3.75M8 5v.1`,
  panel: "M2 3h12v10H2zM10 3v10",
  code: "M5.5 4L1.75 8l3.75 4M10.5 4l3.75 4-3.75 4",
  spark: "M8 1.75l1.6 4.65L14.25 8 9.6 9.6 8 14.25 6.4 9.6 1.75 8 6.4 6.4z",
  copy: "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3",
  shield: "M8 1.75l5.25 2V8c0 3-2.25 5.25-5.25 6.25C5 13.25 2.75 11 2.75 8V3.75zM8 5v3.25M8 10.75v.1",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3.25M8 11.6v.1",
  stop: square(4, 4, 8),
  bolt: "M9 1.75L3.25 9H7.5L7 14.25 12.75 7H8.5z",
} as const;

export type IconName = keyof typeof ICONS;

export const KIND_ICONS: Readonly<Record<CardKind, IconName>> = {
  folder: "folder",
  group: "layers",
  rest: "more",
  file: "file",
  module: "module",
  class: "class",
  interface: "interface",
  enum: "enum",
  type: "type",
  function: "function",
  method: "function",
  constructor: "function",
  macro: "function",
  field: "field",
  variable: "field",
  route: "route",
  component: "package",
  aggregator: "layers",
  runner: "play",
  test: "flask",
} as const;
