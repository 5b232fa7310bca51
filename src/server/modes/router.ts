import { catalogue } from "../../tools/catalogue.js";
import { searchByCategory, searchCategories } from "../../tools/meta/categories.js";
import { describeTool } from "../../tools/meta/describe-tool.js";
import { canSearchInstruments, searchInstruments } from "../../tools/meta/instruments.js";
import { moduleRouter } from "../../tools/meta/module-router.js";
import { searchMetrics } from "../../tools/meta/search-metrics.js";
import type { OfferMaker } from "./offer.js";

/** One tool per module, and the tools that find one's way around them. */
export const router: OfferMaker = (selection) => {
  const listed = [
    ...selection.modules.map((module) => moduleRouter(module, selection)),
    describeTool(selection),
    searchCategories(selection),
    searchByCategory(selection),
    searchMetrics(selection),
  ];
  const guide =
    "Each module is one tool: give it a data tool's name as indicator, with that tool's arguments beside it. search_metrics finds an indicator, and describe_tool gives its fields and units.";
  const instruments = searchInstruments(selection);
  // What is switched off still answers a call, with the flag that switches it on.
  const unlisted = catalogue().flatMap((module) =>
    selection.hasToolset(module.name) ? [] : moduleRouter(module, selection),
  );
  return canSearchInstruments(selection)
    ? { listed: [...listed, instruments], unlisted, guide }
    : { listed, unlisted: [...unlisted, instruments], guide };
};
