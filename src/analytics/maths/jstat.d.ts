declare module "jstat" {
  const jStat: {
    gammaln(x: number): number;
    ibeta(x: number, a: number, b: number): number;
    normal: Record<"cdf" | "pdf" | "inv", (x: number, mean: number, deviation: number) => number>;
    studentt: Record<"pdf" | "inv", (x: number, freedom: number) => number>;
    chisquare: { cdf(x: number, freedom: number): number };
  };
  export default jStat;
}
