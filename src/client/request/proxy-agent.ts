import { EnvHttpProxyAgent } from "undici";

/** In a file of its own, so that only users behind a proxy load undici. It follows HTTPS_PROXY and NO_PROXY. */
export const proxyAgent = (): object => new EnvHttpProxyAgent();
