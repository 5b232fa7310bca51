// Losses are negative throughout.
import { at } from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { choice, whole } from "../core/params.js";
import { normalPdf, normalQuantile, studentPdf, studentQuantile } from "../maths/distributions.js";
import {
  excessKurtosis,
  lowerTailMean,
  lowest,
  mean,
  meanOf,
  populationDeviation,
  quantile,
  skewness,
} from "../maths/statistics.js";
import type { Sample } from "./sample.js";
import { ALPHA, returnFamily, ulcer } from "./terms.js";

const define = returnFamily("risk");

type TailMeasure = (s: Sample, alpha: number) => number;

/** The return that lies this many standard deviations from the mean. */
const atScore = ({ r }: Sample, score: number) => mean(r) + populationDeviation(r) * score;

const VALUE_AT_RISK = {
  historic: (s, alpha) => quantile(s.sorted, alpha),
  gaussian: (s, alpha) => atScore(s, normalQuantile(alpha)),
  cf(s, alpha) {
    const [z, skew, kurtosis] = [normalQuantile(alpha), skewness(s.r), excessKurtosis(s.r)];
    return atScore(
      s,
      z + ((z * z - 1) * skew) / 6 + ((z ** 3 - 3 * z) * kurtosis) / 24 - ((2 * z ** 3 - 5 * z) * skew ** 2) / 36,
    );
  },
  studentt: ({ student }, alpha) => student.location + student.scale * studentQuantile(alpha, student.freedom),
} satisfies Record<string, TailMeasure>;

const SHORTFALL = {
  historic: (s, alpha) => lowerTailMean(s.sorted, alpha),
  gaussian: (s, alpha) => atScore(s, -normalPdf(normalQuantile(alpha)) / alpha),
  laplace: (s, alpha) => atScore(s, (Math.log(2 * alpha) - 1) / Math.SQRT2),
  logistic: (s, alpha) =>
    atScore(s, (Math.sqrt(3) / Math.PI) * (Math.log(alpha) + ((1 - alpha) / alpha) * Math.log(1 - alpha))),
  studentt({ student: { freedom, location, scale } }, alpha) {
    if (freedom <= 1) noValue("the fitted tail is too heavy to have a mean");
    const t = studentQuantile(alpha, freedom);
    return location - (scale * (freedom + t * t) * studentPdf(t, freedom)) / ((freedom - 1) * alpha);
  },
} satisfies Record<string, TailMeasure>;

function hill({ sorted }: Sample, k: number): number {
  const edge = at(sorted, k);
  if (!(edge < 0)) noValue("the period has too few losing days for this k");
  return 1 / meanOf(sorted.slice(0, k), (loss) => Math.log(loss / edge));
}

/** Trading days from the peak to the deepest trough, and from there back to the peak's level. */
function deepestFall({ drawdowns }: Sample) {
  const trough = drawdowns.indexOf(lowest(drawdowns));
  const regained = drawdowns.indexOf(0, trough);
  return { fall: trough - drawdowns.lastIndexOf(0, trough), recovery: regained < 0 ? undefined : regained - trough };
}

export const tailRisk = [
  define(
    "value_at_risk",
    "daily",
    "The one-day return that is undercut with probability alpha; cf is Cornish-Fisher.",
    (s, p) => VALUE_AT_RISK[p.distribution](s, p.alpha),
    { params: { ...ALPHA, distribution: choice("historic", "gaussian", "cf", "studentt") } },
  ),
  define(
    "conditional_value_at_risk",
    "daily",
    "Expected shortfall: the mean one-day return beyond the value at risk.",
    (s, p) => SHORTFALL[p.distribution](s, p.alpha),
    { params: { ...ALPHA, distribution: choice("historic", "gaussian", "laplace", "logistic", "studentt") } },
  ),
  define(
    "entropic_value_at_risk",
    "daily",
    "The Chernoff bound on value at risk, for normal returns.",
    (s, p) => atScore(s, -Math.sqrt(-2 * Math.log(p.alpha))),
    { params: ALPHA },
  ),
  define(
    "marginal_expected_shortfall",
    "daily",
    "Mean return on the benchmark's worst days.",
    ({ paired: s }, p) => {
      const edge = quantile(s.benchmark.sorted, p.alpha);
      return mean(s.when((b) => b <= edge).r);
    },
    { params: ALPHA },
  ),
  define("worst_realization", "daily", "The worst day's return.", (s) => lowest(s.r)),
  define(
    "tail_ratio",
    "number",
    "Size of the upper quantile of returns over that of the lower.",
    ({ sorted }, p) => Math.abs(quantile(sorted, 1 - p.alpha) / quantile(sorted, p.alpha)),
    { params: ALPHA },
  ),
  define(
    "hill_estimator",
    "number",
    "Tail index of the k largest losses; lower means fatter tails.",
    (s, p) => hill(s, p.k),
    { params: { k: whole(1, 5000, 10) } },
  ),
  define("maximum_drawdown", "fraction", "The deepest fall from a peak within the period.", (s) => lowest(s.drawdowns)),
  define(
    "maximum_drawdown_duration",
    "tradingDays",
    "Time from the peak to the trough of the deepest drawdown.",
    (s) => deepestFall(s).fall,
  ),
  define(
    "maximum_drawdown_recovery_time",
    "tradingDays",
    "Time from the deepest trough back to the earlier peak.",
    (s) => deepestFall(s).recovery ?? noValue("the earlier peak was not regained within the period"),
  ),
  define(
    "drawdown_series",
    "fraction",
    "Fall from the running peak: for every day when asked for alone, else at the period's end.",
    (s) => at(s.drawdowns, s.n - 1),
    { daily: (s) => s.drawdowns },
  ),
  define(
    "drawdown_at_risk",
    "fraction",
    "The drawdown that is exceeded on a share alpha of days.",
    (s, p) => quantile(s.sortedDrawdowns, p.alpha),
    { params: ALPHA },
  ),
  define(
    "conditional_drawdown_at_risk",
    "fraction",
    "The mean drawdown on the worst share alpha of days.",
    (s, p) => lowerTailMean(s.sortedDrawdowns, p.alpha),
    { params: ALPHA },
  ),
  define("ulcer_index", "fraction", "Root mean square of the drawdowns.", ulcer),
  define("pain_index", "fraction", "Mean depth of the drawdowns.", (s) => -mean(s.drawdowns)),
];
