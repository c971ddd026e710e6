"""The Python row of the client matrix. Nothing here knows about armlet."""

import os

from azure.core.exceptions import HttpResponseError, ResourceNotFoundError
from azure.identity import DefaultAzureCredential
from azure.mgmt.containerservice import ContainerServiceClient, models
from azure.mgmt.resource.resources import ResourceManagementClient

SIZE = "Standard_D2s_v3"


def main() -> None:
    credential, subscription = DefaultAzureCredential(), os.environ["AZURE_SUBSCRIPTION_ID"]
    groups = ResourceManagementClient(credential, subscription).resource_groups
    aks = ContainerServiceClient(credential, subscription)

    groups.create_or_update("matrix", {"location": "westeurope"})
    wanted = models.ManagedCluster(
        location="westeurope",
        identity=models.ManagedClusterIdentity(type="SystemAssigned"),
        dns_prefix="matrix",
        agent_pool_profiles=[
            models.ManagedClusterAgentPoolProfile(name="system", mode="System", count=1, vm_size=SIZE)
        ],
        network_profile=models.ContainerServiceNetworkProfile(network_plugin="azure"),
        windows_profile=models.ManagedClusterWindowsProfile(
            admin_username="winadmin", admin_password="Only-for-tests-123!"
        ),
    )
    print("cluster", aks.managed_clusters.begin_create_or_update("matrix", "aks", wanted).result().provisioning_state)

    aks.agent_pools.begin_create_or_update("matrix", "aks", "work", models.AgentPool(count=2, vm_size=SIZE)).result()
    print("pools", *(f"{pool.name}={pool.count}" for pool in aks.agent_pools.list("matrix", "aks")))

    mistake = models.AgentPool(count=1, vm_size=SIZE, os_type="Windows", os_sku="Ubuntu")
    try:
        aks.agent_pools.begin_create_or_update("matrix", "aks", "win", mistake)
    except HttpResponseError as refusal:
        print("refused", refusal.status_code, refusal.error.code)

    aks.managed_clusters.begin_delete("matrix", "aks").result()
    try:
        aks.managed_clusters.get("matrix", "aks")
    except ResourceNotFoundError as missing:
        print("deleted", missing.status_code)
    groups.begin_delete("matrix").result()


if __name__ == "__main__":
    main()
