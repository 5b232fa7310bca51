import { CATALOGUE, type Category } from "../../analytics/index.js";
import type { Arguments, Parameter } from "../../common/descriptor.js";
import type { Dataset } from "../../results/types.js";
import type { CallContext } from "../tool.js";
import { Inputs } from "./inputs.js";
import { computeFromParams } from "./instruments.js";
import { type Request, requestOf, withPeriodFromParams } from "./request.js";
import { computeFromReturns } from "./returns.js";
import { computeFromStatements } from "./statements.js";
import { computeFromBars } from "./technicals.js";

function answer(category: Category, request: Request, inputs: Inputs) {
  switch (category) {
    case "ratios":
    case "models":
      return computeFromStatements(category, request, inputs);
    case "technicals":
      return computeFromBars(request, inputs);
    case "options":
    case "fixedincome":
      return computeFromParams(category, request, inputs);
    default:
      return computeFromReturns(category, request, inputs);
  }
}

export async function compute(
  category: Category,
  parameters: readonly Parameter[],
  args: Arguments,
  context: CallContext,
): Promise<Dataset> {
  const found = await answer(category, requestOf(withPeriodFromParams(args, parameters), context), new Inputs(context));
  return { ...found, source: CATALOGUE[category].tool };
}
