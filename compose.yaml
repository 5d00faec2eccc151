# Two replicas that share their games through Valkey. Any request may go to either port.

x-replica: &replica
  build: .
  environment:
    OXHERD_STORE: redis://valkey:6379
    OXHERD_LOG_FORMAT: json
  depends_on:
    valkey:
      condition: service_healthy
  restart: unless-stopped
  # Longer than --shutdown-delay and --drain-timeout together.
  stop_grace_period: 20s

services:
  first:
    <<: *replica
    ports: ["127.0.0.1:8080:8080"]
  second:
    <<: *replica
    ports: ["127.0.0.1:8081:8080"]
  valkey:
    image: valkey/valkey:8
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ["games:/data"]
    healthcheck:
      test: ["CMD-SHELL", "valkey-cli ping | grep -q PONG"]
      interval: 2s
    restart: unless-stopped

volumes:
  games:
