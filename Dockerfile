# Untested: written without access to Docker. See docs/hosting.md.
FROM node:22-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && mkdir -p node_modules

FROM node:22-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN install -d -o node -g node /data
USER node
# The secret and the used ids live in /data, unless FMP_SERVER_SECRET and FMP_REDIS_URL are set.
VOLUME /data
ENV NODE_ENV=production MCP_TRANSPORT=http FMP_HOST=0.0.0.0 FMP_PORT=8080 XDG_CONFIG_HOME=/data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.FMP_PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
