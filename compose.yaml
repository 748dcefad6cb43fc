# Hexgate on PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) in a file named .env beside this one.
services:
  hexgate:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      HEXGATE_DATABASE_URL: postgres://hexgate:${POSTGRES_PASSWORD:?}@postgres/hexgate
      HEXGATE_PUBLIC_URL: ${HEXGATE_PUBLIC_URL:-http://127.0.0.1:4000}
      HEXGATE_WORKERS: ${HEXGATE_WORKERS:-1}
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - data:/data

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hexgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U hexgate
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
