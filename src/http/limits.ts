// Every limit of the hosted server. docs/hosting.md states them.

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
const DAY_SECONDS = 86_400;

export const LIMITS = {
  messageBytes: 2 ** 20,
  batchMessages: 50,
  oauthBodyBytes: 16 * 2 ** 10,
  callerRequestsPerMinute: 1200,
  callerCalls: 64,
  callerStreams: 256,
  serverCalls: 2048,
  serverStreams: 4096,
  redemptionsPerKeyPerHour: 1000,
  downloadMegabytes: 100,
  callerDownloadMegabytesPerHour: 250,
  serverDownloadMegabytesPerHour: 1000,
  shutdownMs: 30_000,
} as const;

/** In seconds. */
export const LIFETIMES = {
  consent: 1800,
  code: 300,
  access: 7 * DAY_SECONDS,
  refresh: 365 * DAY_SECONDS,
} as const;
