# Two replicas on PostgreSQL behind a TLS proxy, and vLLM if there is a GPU. See docs/reference/hosting.md.
name: plantclinic

x-clinic: &clinic
  image: plantclinic
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 75s # longer than hosting.shutdown_seconds
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: [{ path: .env, required: false }] # any other PLANTCLINIC_* setting
  environment:
    PLANTCLINIC_DATABASE_URL: postgresql://clinic:${POSTGRES_PASSWORD:?set it in .env}@postgres/clinic
    PLANTCLINIC_HOSTING__URL: https://${DOMAIN:?set it in .env}
    PLANTCLINIC_HOSTING__PROXIES: "*" # no port is published, so only the proxy reaches a replica
  volumes: ["home:/data"]
  depends_on:
    postgres: { condition: service_healthy }

services:
  clinic-1:
    <<: *clinic
    build: { context: .., dockerfile: deploy/Dockerfile }

  clinic-2: *clinic

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: clinic
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, clinic]
      interval: 5s
      retries: 12

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN}
      REPLICAS: clinic-1:7860 clinic-2:7860
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

  # Its key would not guard all of its routes, so it has no published port instead.
  vllm:
    profiles: [gpu]
    image: vllm/vllm-openai:v0.35.0
    restart: unless-stopped
    ipc: host
    command:
      - ${PLANTCLINIC_MODEL:-Qwen/Qwen3.6-27B}
      - --max-model-len=32768
      - --limit-mm-per-prompt={"image":8,"video":0}
      - --generation-config=vllm
      - --reasoning-parser=qwen3
      - --default-chat-template-kwargs={"enable_thinking":false}
    environment:
      VLLM_NO_USAGE_STATS: "1"
    volumes: ["models:/root/.cache/huggingface"]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

volumes:
  certificates:
  home:
  models:
  postgres:
