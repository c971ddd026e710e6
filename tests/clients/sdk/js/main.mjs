// The JavaScript row of the client matrix. Nothing here knows about armlet.

import { ContainerServiceClient } from "@azure/arm-containerservice";
import { ResourceManagementClient } from "@azure/arm-resources";
import { isRestError } from "@azure/core-rest-pipeline";
import { DefaultAzureCredential } from "@azure/identity";

const vmSize = "Standard_D2s_v3";
const credential = new DefaultAzureCredential();
const subscription = process.env.AZURE_SUBSCRIPTION_ID;
const groups = new ResourceManagementClient(credential, subscription).resourceGroups;
const aks = new ContainerServiceClient(credential, subscription);

async function refusalOf(call) {
  try {
    await call;
  } catch (error) {
    if (isRestError(error)) return error;
    throw error;
  }
  throw new Error("the call was not refused");
}

await groups.createOrUpdate("matrix", { location: "westeurope" });
const cluster = await aks.managedClusters.createOrUpdate("matrix", "aks", {
  location: "westeurope",
  identity: { type: "SystemAssigned" },
  dnsPrefix: "matrix",
  agentPoolProfiles: [{ name: "system", mode: "System", count: 1, vmSize }],
  networkProfile: { networkPlugin: "azure" },
  windowsProfile: { adminUsername: "winadmin", adminPassword: "Only-for-tests-123!" },
});
console.log(`cluster ${cluster.provisioningState}`);

await aks.agentPools.createOrUpdate("matrix", "aks", "work", { count: 2, vmSize });
const pools = await Array.fromAsync(aks.agentPools.list("matrix", "aks"), (pool) => `${pool.name}=${pool.count}`);
console.log(`pools ${pools.join(" ")}`);

const mistake = { count: 1, vmSize, osType: "Windows", osSKU: "Ubuntu" };
const refusal = await refusalOf(aks.agentPools.createOrUpdate("matrix", "aks", "win", mistake));
console.log(`refused ${refusal.statusCode} ${refusal.code}`);

await aks.managedClusters.delete("matrix", "aks");
console.log(`deleted ${(await refusalOf(aks.managedClusters.get("matrix", "aks"))).statusCode}`);
await groups.delete("matrix");
