# GameBox behind Caddy, which gets and renews the certificate. In this folder:
#   echo DOMAIN=games.example.org >.env
#   echo TIMEZONE=Europe/Paris >>.env
#   docker compose up --detach --build
name: gamebox

# Docker would otherwise keep every line for good.
x-logging: &rotated
  driver: json-file
  options:
    max-size: 10m
    max-file: "3"

services:
  gamebox:
    build:
      context: ../..
      dockerfile: packaging/deploy/Containerfile
    command:
      - serve
      - --host=0.0.0.0
      - --trusted-proxies=1
      - --timezone=${TIMEZONE:?set it to where the players live, such as Europe/Paris}
      - --games=${GAMES:-snake,modes,tiles}
    volumes:
      - database:/data
    # The server takes up to 10 s to stop.
    stop_grace_period: 15s
    logging: *rotated
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set it to the name that points at this machine}
      UPSTREAM: gamebox:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - gamebox
    logging: *rotated
    restart: unless-stopped

volumes:
  database:
  certificates:

networks:
  default:
    # Without it, every visitor on IPv6 would seem to have one address, and share its rate limit.
    enable_ipv6: true
