import type { OfferMaker } from "./offer.js";

/** One typed tool per operation. */
export const flat: OfferMaker = (selection) => ({
  listed: selection.dataTools,
  guide: "Each kind of data has its own tool.",
});
