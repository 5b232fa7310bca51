// The loopback FMP. It has a process of its own, so that its work is never counted as a server's.
import { createServer } from "node:http";
import { replyTo } from "./replies.js";

/** Each reply is invented once, so that only a warm-up waits for that. */
const replies = new Map<string, ReturnType<typeof replyTo>>();

const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  const url = new URL(request.url ?? "", "http://127.0.0.1");
  url.searchParams.delete("apikey");
  const reply = replies.get(url.href) ?? replyTo(url);
  replies.set(url.href, reply);
  if (reply) response.writeHead(200, { "content-type": reply.type }).end(reply.body);
  else response.writeHead(404, { "content-type": "application/json" }).end("[]");
});

server.listen(Number(process.argv[2]), "127.0.0.1", () => process.send?.("listening"));
process.on("disconnect", () => process.exit());
