# docker compose run --rm az
services:
  armlet:
    build: ../..
    # The dashboard, for a browser on this machine.
    ports: ["127.0.0.1:2765:2765"]

  az:
    image: mcr.microsoft.com/azure-cli
    depends_on:
      armlet:
        condition: service_healthy
    command:
      - sh
      - -ec
      - |
        script=$$(curl -fsS http://armlet:2765/_armlet/env)
        eval "$$script"
        az group create --name demo --location westeurope
        az aks create --resource-group demo --name demo --no-ssh-key
