# At home:          docker compose up -d
# On the internet:  the same, with REFEREE_DOMAIN and COMPOSE_PROFILES=https in a .env file
# docs/running.md has the settings.
name: referee

x-referee: &referee
  build:
    context: .
    dockerfile: infra/Dockerfile
  # Or `up` would go on running the image of the release before.
  pull_policy: build
  environment:
    # With a Redis Cluster of your own, the `redis` service is only Celery's broker.
    REFEREE_REDIS: ${REFEREE_CLUSTER:-redis://redis:6379/0}
    REFEREE_BROKER: redis://redis:6379/0
    # A domain turns on public mode, and trust in the one proxy in front.
    REFEREE_PUBLIC: ${REFEREE_PUBLIC:-${REFEREE_DOMAIN:+1}}
    REFEREE_PROXIES: ${REFEREE_PROXIES:-${REFEREE_DOMAIN:+1}}
    REFEREE_URL: ${REFEREE_URL:-${REFEREE_DOMAIN:+https://${REFEREE_DOMAIN}}}
    REFEREE_TABLE_KEY: ${REFEREE_TABLE_KEY:-}
    REFEREE_METRICS_KEY: ${REFEREE_METRICS_KEY:-}
    REFEREE_HOSTS: ${REFEREE_HOSTS:-}
    REFEREE_ORIGINS: ${REFEREE_ORIGINS:-}
    REFEREE_MQTT: ${REFEREE_MQTT:-}
    REFEREE_MQTT_LANGUAGE: ${REFEREE_MQTT_LANGUAGE:-}
    REFEREE_RETENTION_DAYS: ${REFEREE_RETENTION_DAYS:-}
    REFEREE_LOG_LEVEL: ${REFEREE_LOG_LEVEL:-info}
  depends_on:
    redis:
      condition: service_healthy
  networks: [default, store]
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: &logging
    driver: local

services:
  redis:
    image: redis:7-alpine
    user: redis
    command: >-
      sh /etc/referee/trim-torn-tail.sh /data
      redis-server /etc/referee/redis.conf --dir /data --port 6379 --protected-mode no
    volumes:
      - tables:/data
      - ./referee/storage/redis.conf:/etc/referee/redis.conf:ro
      - ./referee/storage/trim-torn-tail.sh:/etc/referee/trim-torn-tail.sh:ro
    networks: [store]
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 5s
      timeout: 3s
      start_period: 2m
    cap_drop: [ALL]
    restart: unless-stopped
    logging: *logging

  web:
    <<: *referee
    command: >-
      gunicorn --config python:referee.api.gunicorn_conf
      --bind 0.0.0.0:8000 --workers ${REFEREE_WORKERS:-2}
    ports:
      # Behind Caddy only this machine may come straight in, or anybody could forge proxy headers.
      - ${REFEREE_DOMAIN:+127.0.0.1:}${REFEREE_PORT:-8000}:8000
    networks: [default, store, proxy]
    ulimits:
      nofile: 65536
    healthcheck: &check
      test: [CMD, python, -m, referee, health, web, --port, "8000"]
      interval: 30s
      timeout: 20s
      start_period: 1m

  # Celery, with the dispatcher that hands it each job as it falls due.
  worker:
    <<: *referee
    command: >-
      celery --quiet --app worker.app worker --loglevel warning
      --without-gossip --without-mingle --without-heartbeat
    healthcheck:
      <<: *check
      test: [CMD, python, -m, referee, health, worker]

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    environment:
      REFEREE_DOMAIN: ${REFEREE_DOMAIN:-}
      REFEREE_UPSTREAM: web:8000
    networks: [internet, proxy]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
      - ./infra/Caddyfile:/etc/caddy/Caddyfile:ro
    depends_on:
      web:
        condition: service_healthy
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    restart: unless-stopped
    logging: *logging

networks:
  store:
    internal: true
  proxy:
    internal: true
  # Without IPv6 of its own, Caddy would see every IPv6 visitor as the gateway, and so as one.
  internet:
    enable_ipv6: true

volumes:
  tables:
  certificates:
