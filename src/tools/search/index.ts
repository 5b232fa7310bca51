import MiniSearch from "minisearch";
import { nameKey, namesOf } from "../names.js";
import type { Tool, Topic } from "../tool.js";
import { type Document, documents, isCore, nameTerm, phraseReader } from "./documents.js";
import { type Request, requestReader } from "./request.js";
import { stemsOf } from "./terms.js";
import { BM25, PART, PRIOR } from "./weights.js";

export interface Hit {
  tool: Tool;
  /** The indicators or series that fit, best first. */
  topics: Topic[];
  /** The returned fields that the request names. */
  fields: string[];
}

interface Match extends Document {
  score: number;
}

const MOST_TOPICS = 4;
const MOST_FIELDS = 3;
/** Terms are worked out before MiniSearch sees them, and reach it joined by this. */
const BETWEEN_TERMS = "|";

async function buildIndex() {
  const all = await documents();
  const termsIn = phraseReader();
  const index = new MiniSearch({
    fields: Object.keys(PART),
    tokenize: (terms) => terms.split(BETWEEN_TERMS),
    processTerm: (term) => term,
    searchOptions: { boost: PART, bm25: BM25 },
  });
  for (const [id, { about, details, names }] of all.entries()) {
    const parts = { about: termsIn(about), details: termsIn(details), names };
    index.add({
      id,
      ...Object.fromEntries(Object.entries(parts).map(([part, terms]) => [part, terms.join(BETWEEN_TERMS)])),
    });
  }
  const texts = all.flatMap(({ about, details }) => [...about, ...details]);
  return { all, index, read: requestReader(texts, (term) => index.search(term).length > 0) };
}

let built: ReturnType<typeof buildIndex> | undefined;

/** How likely a document is to be wanted, apart from how well its words match. */
function prior({ tool, topic, name }: Document, { weights, namesCompany }: Request): number {
  const namedShare = name.filter((word) => weights.has(word)).length / (name.length || 1);
  let factor = 1 + PRIOR.named * namedShare ** 2;
  if (topic) factor *= PRIOR.topic;
  if (isCore(tool)) factor *= PRIOR.core;
  if (tool.plan === "add-on") factor *= PRIOR.addOn;
  const isAlias = tool.operationId !== undefined && tool.operationId !== tool.name;
  if (isAlias && !stemsOf(tool.module ?? "").some((word) => weights.has(word))) factor *= PRIOR.unaskedAlias;
  if (tool.bulk && !weights.has("bulk") && !weights.has("all")) factor *= PRIOR.unaskedBulk;
  if (namesCompany && tool.parameters.some(({ name }) => name.startsWith("symbol"))) factor *= PRIOR.takesSymbol;
  return factor;
}

/** What is asked for by its very name comes first, or nearly so when the name is plain words such as "beta". */
function withNamesHonoured(query: string, matches: readonly Match[]): Match[] {
  const best = Math.max(...matches.map(({ score }) => score));
  const [asKey, asTerm] = [nameKey(query), nameTerm(query)];
  return matches.map((match) => {
    const { tool, topic, names, score } = match;
    if (topic ? query.includes("_") && query === topic.name : asKey === nameKey(tool.name))
      return { ...match, score: best * 2 };
    return topic && names[0] === asTerm ? { ...match, score: Math.max(score, best * PRIOR.askedTopic) } : match;
  });
}

/** One match for each operation, under the name that fits best, with the other topics that fit nearly as well. */
function bestOfEach(matches: readonly Match[]): (Match & Pick<Hit, "topics">)[] {
  const byOperation = new Map<string, { best: Match; score: number; topics: Topic[] }>();
  const damping = new Map<string | undefined, number>();
  for (const match of matches.toSorted((a, b) => b.score - a.score)) {
    const { tool, topic, score } = match;
    const key = tool.operationId ?? tool.name;
    let entry = byOperation.get(key);
    if (!entry) {
      const family = topic ? undefined : tool.module;
      const factor = damping.get(family) ?? 1;
      damping.set(family, factor * (topic ? PRIOR.crowding : PRIOR.sibling));
      entry = { best: match, score: score * factor, topics: [] };
      byOperation.set(key, entry);
    }
    if (topic && score >= entry.best.score / 2 && entry.topics.length < MOST_TOPICS) entry.topics.push(topic);
  }
  return [...byOperation.values()].map(({ best, ...rest }) => ({ ...best, ...rest })).sort((a, b) => b.score - a.score);
}

/** The available tools that best fit a request, best first. */
export async function searchTools(query: string, available: readonly Tool[], limit: number): Promise<Hit[]> {
  built ??= buildIndex();
  const { all, index, read } = await built;
  const request = read(query);
  const { weights } = request;
  const allowed = new Set(namesOf(available));
  const found = index.search([...weights.keys()].join(BETWEEN_TERMS), { boostTerm: (term) => weights.get(term) ?? 1 });
  const matches = found.flatMap(({ id, score, queryTerms }) => {
    const document = all[id];
    if (!document || !allowed.has(document.tool.name)) return [];
    // MiniSearch multiplies by the number of terms matched, which would let a long question's small words decide.
    return { ...document, score: (score / queryTerms.length) * prior(document, request) };
  });

  return bestOfEach(withNamesHonoured(query, matches))
    .slice(0, limit)
    .map(({ tool, topics, fields }) => {
      const named = [...fields].filter(([term]) => term.includes("_") && weights.has(term));
      return { tool, topics, fields: named.slice(0, MOST_FIELDS).map(([, field]) => field) };
    });
}
