export type FmpErrorKind =
  | "missing_key"
  | "invalid_key"
  | "forbidden"
  | "plan_endpoint"
  | "plan_symbol"
  | "plan_value"
  | "rate_limit"
  | "daily_limit"
  | "bandwidth_limit"
  | "invalid_argument"
  | "bad_request"
  | "not_found"
  | "outage"
  | "network"
  | "timeout"
  | "bad_reply"
  | "too_large"
  | "cancelled";

export interface FmpErrorDetails {
  status?: number;
  /** The argument that the failure is about. */
  parameter?: string;
  /** The largest value of `parameter` that the plan allows. */
  ceiling?: number;
  /** Whether the same call can succeed if it is simply made again later. */
  retryable?: boolean;
  retryAfterSeconds?: number;
}

/** Every expected failure. Its message gives the cause, then the next step, and never holds a key. */
export class FmpError extends Error {
  override readonly name = "FmpError";
  readonly kind: FmpErrorKind;
  readonly retryable: boolean;
  declare readonly status?: number;
  declare readonly parameter?: string;
  declare readonly ceiling?: number;
  declare readonly retryAfterSeconds?: number;

  constructor(kind: FmpErrorKind, message: string, details: FmpErrorDetails = {}) {
    super(message);
    Object.assign(this, Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)));
    this.kind = kind;
    this.retryable = details.retryable ?? false;
  }
}

export const invalidArgument = (message: string, parameter?: string): FmpError =>
  new FmpError("invalid_argument", message, { parameter });
