/** A window function has to keep its values, since they leave again. */
const MOST_VALUES = 4_000_000;
/** Once taking values out has cancelled this much of a sum, rounding would show, so the sums are made afresh. */
const CANCELLED = 1e-4;

/** Means and sums of squared deviations of pairs, by Welford's method, over a window that may slide. */
export class Moments {
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  private oldest = 0;
  private count = 0;
  private sums = { meanX: 0, meanY: 0, xx: 0, yy: 0, xy: 0, peakXx: 0, peakYy: 0 };

  add(x: number, y: number): void {
    if (this.xs.length >= MOST_VALUES) throw new Error(`stddev and corr take at most ${MOST_VALUES} values`);
    this.xs.push(x);
    this.ys.push(y);
    this.update(x, y, 1);
  }

  removeOldest(): void {
    this.update(this.xs[this.oldest] ?? 0, this.ys[this.oldest] ?? 0, -1);
    this.oldest++;
    const { xx, yy, peakXx, peakYy } = this.sums;
    if (this.count > 0 && xx >= peakXx * CANCELLED && yy >= peakYy * CANCELLED) return;
    this.count = 0;
    this.sums = new Moments().sums;
    for (let at = this.oldest; at < this.xs.length; at++) this.update(this.xs[at] ?? 0, this.ys[at] ?? 0, 1);
  }

  /** `lost` is 1 for a sample and 0 for a whole population. */
  variance(lost: number): number | null {
    return this.count > lost ? this.sums.xx / (this.count - lost) : null;
  }

  deviation(lost: number): number | null {
    const variance = this.variance(lost);
    return variance === null ? null : Math.sqrt(variance);
  }

  covariance(): number | null {
    return this.count > 1 ? this.sums.xy / (this.count - 1) : null;
  }

  correlation(): number | null {
    const { xx, yy, xy } = this.sums;
    return xx > 0 && yy > 0 ? Math.max(-1, Math.min(1, xy / (Math.sqrt(xx) * Math.sqrt(yy)))) : null;
  }

  private update(x: number, y: number, sign: 1 | -1): void {
    const { sums } = this;
    this.count += sign;
    const [dx, dy] = [sign * (x - sums.meanX), sign * (y - sums.meanY)];
    sums.meanX += dx / this.count;
    sums.meanY += dy / this.count;
    sums.xx += dx * (x - sums.meanX);
    sums.yy += dy * (y - sums.meanY);
    sums.xy += dx * (y - sums.meanY);
    sums.peakXx = Math.max(sums.peakXx, sums.xx);
    sums.peakYy = Math.max(sums.peakYy, sums.yy);
  }
}
