import jStat from "jstat";

/** jStat takes the tail from 1, which leaves an option far out of the money no correct digits. */
export function normalCdf(x: number): number {
  const distance = Math.abs(x);
  if (!(distance > 3)) return jStat.normal.cdf(x, 0, 1);
  // Laplace's continued fraction.
  let divisor = distance;
  for (let k = 60; k > 0; k--) divisor = distance + k / divisor;
  const tail = normalPdf(x) / divisor;
  return x < 0 ? tail : 1 - tail;
}

export const normalPdf = (x: number): number => jStat.normal.pdf(x, 0, 1);
export const normalQuantile = (p: number): number => jStat.normal.inv(p, 0, 1);
export const studentPdf = (x: number, freedom: number): number => jStat.studentt.pdf(x, freedom);
export const studentQuantile = (p: number, freedom: number): number => jStat.studentt.inv(p, freedom);
export const logGamma = (x: number): number => jStat.gammaln(x);

/** The chance of a larger chi-square statistic. */
export const chiSquareTail = (x: number, freedom: number): number =>
  Number.isFinite(x) ? Math.max(0, 1 - jStat.chisquare.cdf(x, freedom)) : Number.NaN;

/** The chance of a larger F statistic. */
export const fTail = (x: number, top: number, bottom: number): number =>
  x >= 0 ? jStat.ibeta(bottom / (bottom + top * x), bottom / 2, top / 2) : Number.NaN;

/** Standard normal draws by Box-Muller over a Lehmer generator: the same for the same seed. */
export function normalDraws(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (seed % (modulus - 1)) + 1;
  const uniform = () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
  // A small seed starts with small states.
  for (let i = 0; i < 8; i++) uniform();
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}
