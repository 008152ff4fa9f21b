# From the checkout's root, with the token in .env: docker compose -f deploy/compose.yaml up -d --build
name: igor

services:
  igor:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    # This brings Igor back after a reboot. Crashes are keep-running's business: it waits longer
    # after each, and after exit status 2 it starts nothing, which Docker's policies cannot express.
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes: ["data:/data"]
    logging:
      driver: local

volumes:
  data:
