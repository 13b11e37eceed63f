/** All that a page can ask of the server. */

import {
  aboutOperation,
  detailsOperation,
  locateOperation,
  searchOperation,
  sourceOperation,
} from "../features/explorer/lookup-operations.ts";
import { mapOperation, proofOperation } from "../features/explorer/map-operations.ts";
import { PANEL_OPERATIONS } from "./panel-operations.ts";

export const OPERATIONS = {
  about: aboutOperation,
  map: mapOperation,
  proof: proofOperation,
  search: searchOperation,
  locate: locateOperation,
  details: detailsOperation,
  source: sourceOperation,
  ...PANEL_OPERATIONS,
};

export type Operations = typeof OPERATIONS;
