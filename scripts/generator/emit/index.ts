import type { Description } from "../model.js";
import { emitBundles } from "./bundle.js";
import { emitDescriptors } from "./descriptors.js";
import { indicatorReference } from "./indicators.js";
import { emitMethods } from "./methods.js";
import { emitReference } from "./reference.js";
import type { Files } from "./typescript.js";
import { emitZod } from "./zod.js";

export async function emit(description: Description): Promise<Files> {
  return {
    ...emitDescriptors(description),
    ...emitMethods(description),
    ...emitZod(description),
    ...emitReference(description),
    "docs/reference/indicators.md": indicatorReference(),
    ...(await emitBundles(description)),
  };
}
