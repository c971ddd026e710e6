"""What the benchmark and the soak send."""

from typing import Any

Json = dict[str, Any]

SUBSCRIPTION = "/subscriptions/a1a1e700-0000-4000-8000-000000000002"
GROUPS = "?api-version=2022-09-01"
GROUP: Json = {"location": "westeurope"}
# The default quota has room for 5,000 clusters.
ROOMY: Json = {"armlet": 1, "name": "roomy", "subscription": {"quotas": {"vcpus": 10_000_000}}}

CLUSTER: Json = {
    "location": "westeurope",
    "identity": {"type": "SystemAssigned"},
    "properties": {
        "dnsPrefix": "bench",
        "agentPoolProfiles": [{"name": "system", "mode": "System", "count": 1, "vmSize": "Standard_D2s_v5"}],
    },
}

EKS_CLUSTER: Json = {
    "name": "NAME",
    "roleArn": "arn:aws:iam::123456789012:role/bench",
    "resourcesVpcConfig": {"subnetIds": ["subnet-1", "subnet-2"]},
}


def cluster(group: str, name: str) -> str:
    return f"{group}/providers/Microsoft.ContainerService/managedClusters/{name}?api-version=2025-05-01"


def deployment(group: str, name: str) -> str:
    return f"{group}/providers/Microsoft.Resources/deployments/{name}{GROUPS}"


def deploying(resources: list[Json], **sections: Json) -> Json:
    schema = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
    template = {"$schema": schema, "contentVersion": "1.0.0.0", **sections, "resources": resources}
    return {"properties": {"mode": "Incremental", "template": template}}


def resource(kind: str, name: str, copies: int = 0, **members: object) -> Json:
    """With `copies`, each has its number after `name`."""
    version = "2023-01-31" if kind.startswith("ManagedIdentity") else "2023-09-01"
    loop = {"name": f"[concat('{name}', copyIndex())]", "copy": {"name": name, "count": copies}} if copies else {}
    head = {"type": f"Microsoft.{kind}", "apiVersion": version, "name": name, "location": "[resourceGroup().location]"}
    return head | loop | members


def network() -> Json:
    subnet = {"name": "nodes", "properties": {"addressPrefix": "10.0.0.0/16"}}
    properties = {"addressSpace": {"addressPrefixes": ["10.0.0.0/8"]}, "subnets": [subnet]}
    return resource("Network/virtualNetworks", "net", properties=properties)


def interfaces(count: int, addresses: int) -> Json:
    subnet = {"id": "[resourceId('Microsoft.Network/virtualNetworks/subnets', 'net', 'nodes')]"}
    each = [{"name": f"ip{n}", "properties": {"primary": n == 0, "subnet": subnet}} for n in range(addresses)]
    return resource("Network/networkInterfaces", "nic", count, dependsOn=["net"], properties={"ipConfigurations": each})


def many_resources() -> Json:
    """800 resources, which is Azure's limit: a network, and interfaces that each take an address in it."""
    return deploying([network(), interfaces(799, 1)])


def like_acs_engine() -> Json:
    """100 KB in the shape of acs-engine's output.

    It has some 100 parameters, 200 variables that carry scripts, and four machines, each with an extension and an
    interface of 31 addresses.
    """
    parameters = {
        f"setting{n}": {"type": "string", "defaultValue": f"value-{n}", "metadata": {"description": "text " * 16}}
        for n in range(110)
    }
    variables = {f"name{n}": f"[concat(parameters('setting{n % 110}'), '-', string({n}))]" for n in range(170)}
    variables |= {f"script{n}": f"echo step {n}; " * 220 for n in range(20)}
    parts = ", ".join([f"variables('script{n}')" for n in range(8)] + [f"variables('name{n}')" for n in range(170)])
    nic = "[resourceId('Microsoft.Network/networkInterfaces', concat('nic', copyIndex()))]"
    image = {"publisher": "Canonical", "offer": "UbuntuServer", "sku": "16.04-LTS", "version": "latest"}
    system = {"computerName": "node", "adminUsername": "azureuser", "adminPassword": "Bench-only-1"}
    machine = {
        "hardwareProfile": {"vmSize": "Standard_D2s_v5"},
        "networkProfile": {"networkInterfaces": [{"id": nic}]},
        "osProfile": system | {"customData": f"[base64(concat({parts}))]"},
        "storageProfile": {"imageReference": image, "osDisk": {"createOption": "FromImage"}},
    }
    script = {"commandToExecute": "[concat(variables('script18'), variables('script19'))]"}
    extension = resource("Compute/virtualMachines/extensions", "setup", 4, dependsOn=["vm"]) | {
        "name": "[concat('vm', copyIndex(), '/setup')]",
        "properties": {"publisher": "Microsoft.Azure.Extensions", "type": "CustomScript", "protectedSettings": script},
    }
    resources = [
        network(),
        resource("Network/networkSecurityGroups", "rules"),
        resource("Network/routeTables", "routes"),
        resource("Compute/availabilitySets", "nodes", 2),
        interfaces(4, 31),
        resource("Compute/virtualMachines", "vm", 4, dependsOn=[nic], properties=machine),
        extension,
    ]
    return deploying(resources, parameters=parameters, variables=variables)
