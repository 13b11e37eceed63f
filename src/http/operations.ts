/** All that a page can ask of the server. */

import {
  aboutOperation,
  detailsOperation,
  locateOperation,
  searchOperation,
} from "../features/explorer/lookup-operations.ts";
import { mapOperation, proofOperation } from "../features/explorer/map-operations.ts";
import { flowOperation, programCallsOperation, routeListOperation } from "../features/explorer/route-operations.ts";
import {
  definitionsOperation,
  followOperation,
  linksOperation,
  sourceOperation,
  usesOperation,
  versionsOperation,
} from "../features/explorer/source-operations.ts";
import { textOperation } from "../features/explorer/text-search.ts";
import { PANEL_OPERATIONS } from "./panel-operations.ts";

export const OPERATIONS = {
  about: aboutOperation,
  map: mapOperation,
  proof: proofOperation,
  search: searchOperation,
  locate: locateOperation,
  details: detailsOperation,
  source: sourceOperation,
  links: linksOperation,
  definitions: definitionsOperation,
  uses: usesOperation,
  versions: versionsOperation,
  follow: followOperation,
  text: textOperation,
  routes: routeListOperation,
  flow: flowOperation,
  programCalls: programCallsOperation,
  ...PANEL_OPERATIONS,
};

export type Operations = typeof OPERATIONS;
