// How much each kind of evidence counts. `npx vitest run test/tools/search` shows what a change does.

/** A term of a request, against a word that the person wrote. */
export const TERM = {
  pair: 0.5,
  /** One such as "who in", where no word carries meaning alone. */
  empty: 0.5,
  /** One that only says when, such as "last quarter". */
  time: 0.7,
  /** The whole name of a field, keyword or topic, by its length: one word, two, or more. */
  wholeName: [0.15, 0.8, 1.6],
  /** A factor on that when the name is all that was asked. */
  wholeRequest: 3,
  synonym: 0.85,
  secondReading: 0.7,
  /** What each core tool gets when a company is named. */
  everyday: 0.6,
};

/** A match in each part of a document. */
export const PART = { about: 1, details: 0.3, names: 1 };

/** Length counts for little: a tool with many keywords is no less about each of them. */
export const BM25 = { k: 1.2, b: 0.2, d: 0.3 };

/** Factors on a document's score. */
export const PRIOR = {
  /** Added in full when the request has every word of its name. */
  named: 0.5,
  core: 1.3,
  /** It takes a symbol, and the request names a company. */
  takesSymbol: 1.5,
  /** A bulk file, when the request is not about all companies. */
  unaskedBulk: 0.6,
  /** An alias for a kind of asset, such as crypto, that the request does not speak of. */
  unaskedAlias: 0.5,
  /** It needs an add-on that few plans have. */
  addOn: 0.8,
  /** For each better hit from the same module, so that the first five are not all one guess. */
  sibling: 0.9,
  /** An indicator or series. FMP's own figure comes first where both fit. */
  topic: 0.6,
  /** The least share of the best score that a topic gets when its name is the whole request. */
  askedTopic: 0.95,
  /** Again for each tool that was found through a topic before this one. */
  crowding: 0.7,
};
