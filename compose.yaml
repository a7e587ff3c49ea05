# docs/hosting.md says how to use this.
services:
  bot:
    build: .
    env_file: .env
    environment:
      WEB_PORT: "8080"
      WEB_HOST: 0.0.0.0
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - games:/data
    init: true
    restart: unless-stopped
    # Time to pause the games and give voices back.
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: mazehost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mazehost]
      interval: 5s

volumes:
  games:
  postgres:
