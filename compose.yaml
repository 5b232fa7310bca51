# Two replicas on Redis, behind Caddy for HTTPS. Untested: written without access to Docker.
# Put DOMAIN and FMP_SERVER_SECRET in a .env file beside this one, then: docker compose up --build --detach
services:
  fmp-toolbox:
    build: .
    deploy:
      replicas: 2
    environment:
      FMP_PUBLIC_URL: https://${DOMAIN:?the host name that users type, such as mcp.example.com}
      FMP_SERVER_SECRET: ${FMP_SERVER_SECRET:?make one with openssl rand -hex 32}
      FMP_REDIS_URL: redis://redis:6379
      FMP_TRUST_PROXY: "true"
    depends_on: [redis]
    # Running calls get 30 seconds to finish.
    stop_grace_period: 35s
    restart: unless-stopped

  redis:
    image: redis:7
    # Used and revoked ids must survive a restart, and must never be evicted.
    command: redis-server --appendonly yes --maxmemory 2gb --maxmemory-policy noeviction
    volumes: ["redis:/data"]
    restart: unless-stopped

  proxy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes: ["certificates:/data"]
    depends_on: [fmp-toolbox]
    restart: unless-stopped

configs:
  caddyfile:
    content: |
      ${DOMAIN} {
        reverse_proxy {
          dynamic a fmp-toolbox 8080
          lb_try_duration 5s
        }
      }

volumes:
  redis:
  certificates:
