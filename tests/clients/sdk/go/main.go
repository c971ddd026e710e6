// The Go row of the client matrix. Nothing here knows about armlet.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/to"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"
	aks "github.com/Azure/azure-sdk-for-go/sdk/resourcemanager/containerservice/armcontainerservice/v9"
	"github.com/Azure/azure-sdk-for-go/sdk/resourcemanager/resources/armresources/v3"
	"github.com/Azure/go-autorest/autorest"
	"github.com/Azure/go-autorest/autorest/adal"
	"github.com/Azure/go-autorest/autorest/azure"
)

const size = "Standard_D2s_v3"

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// refusal returns the error of a call that had to fail with an E.
func refusal[E error](_ any, err error) E {
	var typed E
	if !errors.As(err, &typed) {
		log.Fatalf("wanted a %T, got %v", typed, err)
	}
	return typed
}

func pool(count int32, os aks.OSType) aks.AgentPool {
	return aks.AgentPool{Properties: &aks.ManagedClusterAgentPoolProfileProperties{
		Count: &count, VMSize: to.Ptr(size), OSType: &os, OSSKU: to.Ptr(aks.OSSKUUbuntu),
	}}
}

func cluster() aks.ManagedCluster {
	return aks.ManagedCluster{
		Location: to.Ptr("westeurope"),
		Identity: &aks.ManagedClusterIdentity{Type: to.Ptr(aks.ResourceIdentityTypeSystemAssigned)},
		Properties: &aks.ManagedClusterProperties{
			DNSPrefix: to.Ptr("matrix"),
			AgentPoolProfiles: []*aks.ManagedClusterAgentPoolProfile{{
				Name: to.Ptr("system"), Mode: to.Ptr(aks.AgentPoolModeSystem), Count: to.Ptr[int32](1), VMSize: to.Ptr(size),
			}},
			NetworkProfile: &aks.NetworkProfile{NetworkPlugin: to.Ptr(aks.NetworkPluginAzure)},
			WindowsProfile: &aks.ManagedClusterWindowsProfile{
				AdminUsername: to.Ptr("winadmin"), AdminPassword: to.Ptr("Only-for-tests-123!"),
			},
		},
	}
}

// putWithAutorest signs in and sends as acs-engine and the older SDK do.
func putWithAutorest(id string, body any) (*http.Response, error) {
	cloud := azure.PublicCloud
	config := must(adal.NewOAuthConfig(cloud.ActiveDirectoryEndpoint, os.Getenv("AZURE_TENANT_ID")))
	token := must(adal.NewServicePrincipalToken(
		*config, os.Getenv("AZURE_CLIENT_ID"), os.Getenv("AZURE_CLIENT_SECRET"), cloud.ResourceManagerEndpoint))
	client := autorest.NewClientWithUserAgent("matrix")
	client.Authorizer = autorest.NewBearerAuthorizer(token)
	request := must(autorest.Prepare(&http.Request{},
		autorest.AsPut(), autorest.AsJSON(), autorest.WithJSON(body),
		autorest.WithBaseURL(cloud.ResourceManagerEndpoint), autorest.WithPath(id),
		autorest.WithQueryParameters(map[string]any{"api-version": "2025-10-01"})))
	response := must(client.Do(request))
	return response, autorest.Respond(response, azure.WithErrorUnlessStatusCode(200, 201), autorest.ByClosing())
}

func main() {
	ctx, subscription := context.Background(), os.Getenv("AZURE_SUBSCRIPTION_ID")
	credential := must(azidentity.NewDefaultAzureCredential(nil))
	groups := must(armresources.NewResourceGroupsClient(subscription, credential, nil))
	clusters := must(aks.NewManagedClustersClient(subscription, credential, nil))
	pools := must(aks.NewAgentPoolsClient(subscription, credential, nil))

	must(groups.CreateOrUpdate(ctx, "matrix", armresources.ResourceGroup{Location: to.Ptr("westeurope")}, nil))
	created := must(must(clusters.BeginCreateOrUpdate(ctx, "matrix", "aks", cluster(), nil)).PollUntilDone(ctx, nil))
	fmt.Println("cluster", *created.Properties.ProvisioningState)

	must(must(pools.BeginCreateOrUpdate(ctx, "matrix", "aks", "work", pool(2, aks.OSTypeLinux), nil)).PollUntilDone(ctx, nil))
	fmt.Print("pools")
	for _, pool := range must(pools.NewListPager("matrix", "aks", nil).NextPage(ctx)).Value {
		fmt.Printf(" %s=%d", *pool.Name, *pool.Properties.Count)
	}
	fmt.Println()

	mistake := pool(1, aks.OSTypeWindows)
	refused := refusal[*azcore.ResponseError](pools.BeginCreateOrUpdate(ctx, "matrix", "aks", "win", mistake, nil))
	fmt.Println("refused", refused.StatusCode, refused.ErrorCode)
	old := refusal[*azure.RequestError](putWithAutorest(*created.ID+"/agentPools/win", mistake))
	fmt.Println("go-autorest refused", old.StatusCode, old.ServiceError.Code)

	must(must(clusters.BeginDelete(ctx, "matrix", "aks", nil)).PollUntilDone(ctx, nil))
	fmt.Println("deleted", refusal[*azcore.ResponseError](clusters.Get(ctx, "matrix", "aks", nil)).StatusCode)
	must(must(groups.BeginDelete(ctx, "matrix", nil)).PollUntilDone(ctx, nil))
}
