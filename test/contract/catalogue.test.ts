import { describe, expect, test } from "vitest";
import { modules } from "../../generated/index.js";
import { describedAt, describedPaths } from "../support/bundle.js";
import { evidenceDir, evidenceJson } from "../support/evidence.js";

const MEDIA_TYPES = { json: /json/, csv: /csv/, xlsx: /spreadsheet/ };
const byName = (a, b) => a.name.localeCompare(b.name);

function parameterFaults(operation, endpoint, measured = {}) {
  const { ignoredParams = [], undocumentedParams = [] } = measured;
  const known = [...endpoint.params.map(({ name }) => name), ...undocumentedParams];
  const effective = endpoint.params.filter(({ name, noEffect }) => !noEffect && !ignoredParams.includes(name));
  // Where paging loses rows or is not needed, the client turns the pages itself, or the waiver says why nobody does.
  const pagingHandled = operation["x-paging"] ?? operation["x-waived"]?.paging;
  const missing = effective.filter(({ name }) => !operation.parameters[name] && !(name === "page" && pagingHandled));
  const sent = Object.values(operation.parameters).filter((parameter) => !parameter["x-local"]);
  const omissible = effective.filter(({ name, required }) => {
    const parameter = operation.parameters[name];
    return required && parameter && !(parameter.required ?? parameter["x-default"] ?? parameter.schema.default);
  });
  return [
    ...missing.map(({ name }) => `${name} is not offered`),
    ...sent.filter(({ name }) => !known.includes(name)).map(({ name }) => `${name} is unknown to FMP`),
    ...omissible.map(({ name }) => `${name} is needed but may be left out`),
  ];
}

function fieldFaults(operation, endpoint) {
  const nested = Object.entries(endpoint.nested ?? {}).flatMap(([parent, fields]) =>
    Object.entries(fields).map(([name, types]) => [`${parent}.${name}`, types]),
  );
  return [...Object.entries(endpoint.fields ?? {}), ...nested].flatMap(([name, seen]) => {
    const field = operation.fields[name];
    if (!field) return [`${name} is not described`];
    if (!field.type) return [];
    const declared = [field.type].flat().map((type) => (type === "integer" ? "number" : type));
    // A CSV cell has no type of its own, so an identifier made of digits may be kept as text.
    if (endpoint.format === "csv" && declared.includes("string")) declared.push("number");
    return seen
      .split("|")
      .filter((type) => !declared.includes(type))
      .map((type) => `${name} can be ${type}`);
  });
}

describe.skipIf(!evidenceDir)("the catalogue against FMP's endpoints", () => {
  const endpoints = evidenceDir && evidenceJson("fmp/endpoints.json").filter(({ status }) => status !== "removed");
  const behaviour = evidenceDir && evidenceJson("fmp/behaviour.json");
  const endpointAt = (path) => endpoints.find((endpoint) => endpoint.path === path);
  const everywhere = (faultsOf) =>
    endpoints.flatMap((endpoint) =>
      faultsOf(describedAt(endpoint.path), endpoint, behaviour[endpoint.path]).map(
        (fault) => `${endpoint.path}: ${fault}`,
      ),
    );

  test("has the 247 current paths and no others", () => {
    expect(describedPaths).toHaveLength(247);
    expect(describedPaths.toSorted()).toEqual(endpoints.map(({ path }) => path).sort());
  });

  test("has the 275 tools, each in its module and on its path", () => {
    const tools = modules
      .flatMap((module) => module.tools)
      .filter(({ operation }) => operation.api === "fmp")
      .map(({ name, module, operation, fixed }) => ({
        name,
        module,
        path: operation.path.replace(/\{(\w+)\}/, (open, parameter) => fixed?.[parameter] ?? open),
      }));
    expect(tools).toHaveLength(275);
    expect(tools.sort(byName)).toEqual(evidenceJson("fmp/tool-names.json").sort(byName));
  });

  test("reads each reply in its format", () => {
    for (const { path, format } of endpoints) expect(describedAt(path).mediaType, path).toMatch(MEDIA_TYPES[format]);
  });

  test("offers every parameter that has an effect, and sends none that FMP does not know", () => {
    expect(everywhere(parameterFaults)).toEqual([]);
  });

  test("describes every field, with each type that was seen", () => {
    expect(everywhere(fieldFaults)).toEqual([]);
  });

  test("describes the fields that an argument switches on", () => {
    const switchedOn = (operation, { fieldsWhen = {} }) =>
      Object.values(fieldsWhen).flatMap((path) => fieldFaults(operation, endpointAt(path)));
    expect(everywhere(switchedOn)).toEqual([]);
  });

  test("the checks notice a misspelt or optional parameter, and a missing or mistyped field", () => {
    const operation = describedAt("/search-name");
    const { exchange, ...others } = operation.parameters;
    operation.parameters = { ...others, exchnage: { ...exchange, name: "exchnage" } };
    delete operation.parameters.query.required;
    delete operation.fields.currency;
    operation.fields.name.type = "number";

    expect(parameterFaults(operation, endpointAt("/search-name"))).toEqual([
      "exchange is not offered",
      "exchnage is unknown to FMP",
      "query is needed but may be left out",
    ]);
    expect(fieldFaults(operation, endpointAt("/search-name"))).toEqual([
      "name can be string",
      "currency is not described",
    ]);
  });
});
