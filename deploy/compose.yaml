# Porchlight with PostgreSQL, behind Caddy, which obtains the TLS certificate.
# Set DOMAIN, POSTGRES_PASSWORD and SMTP_URL in a .env file beside this one.
name: porchlight

# Left without values, these come from the shell or from .env.
x-outbound-proxy: &outbound-proxy
  HTTP_PROXY:
  HTTPS_PROXY:
  NO_PROXY:

services:
  app:
    build:
      context: ..
      args: *outbound-proxy
    restart: unless-stopped
    stop_grace_period: 30s
    env_file:
      - path: .env
        required: false
    environment:
      <<: *outbound-proxy
      # The translator beside it is never reached through the outbound proxy.
      NO_PROXY: translate,${NO_PROXY:-${no_proxy:-}}
      # Caddy looks for the app here, so these two win over .env.
      HOST: 0.0.0.0
      PORT: "3000"
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that points at this machine}
      DATABASE_URL: postgres://porchlight:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in letters and digits}@database/porchlight
      TRUST_PROXY: "1"
    volumes:
      - app:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: porchlight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=porchlight]
      interval: 5s

  # Optional. Add COMPOSE_PROFILES=translate and TRANSLATE_URL=http://translate:5000 to .env.
  translate:
    image: libretranslate/libretranslate
    profiles: [translate]
    restart: unless-stopped
    environment:
      # Its first start downloads the models of these languages.
      <<: *outbound-proxy
      LT_LOAD_ONLY: en,es,fr,de,it,pt,nl,pl
    volumes:
      - translate:/home/libretranslate/.local

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN}
      # Caddy may need the outbound proxy for its certificate, but never to reach the app.
      HTTPS_PROXY: ${HTTPS_PROXY:-${https_proxy:-}}
      NO_PROXY: app,${NO_PROXY:-${no_proxy:-}}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - proxy:/data

volumes:
  app:
  database:
  proxy:
  translate:
