// Run with: armlet run -- go test
package example

import (
	"errors"
	"os"
	"testing"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/to"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"
	"github.com/Azure/azure-sdk-for-go/sdk/resourcemanager/resources/armresources/v3"
)

func TestAGroupCannotMove(t *testing.T) {
	if os.Getenv("ARMLET_URL") == "" {
		t.Fatal("this test would reach real Azure: run it with `armlet run -- go test`")
	}
	credential, err := azidentity.NewDefaultAzureCredential(nil)
	if err != nil {
		t.Fatal(err)
	}
	groups, err := armresources.NewResourceGroupsClient(os.Getenv("AZURE_SUBSCRIPTION_ID"), credential, nil)
	if err != nil {
		t.Fatal(err)
	}
	put := func(location string) error {
		_, err := groups.CreateOrUpdate(t.Context(), "demo", armresources.ResourceGroup{Location: to.Ptr(location)}, nil)
		return err
	}

	if err := put("westeurope"); err != nil {
		t.Fatal(err)
	}
	var refusal *azcore.ResponseError
	if err := put("eastus"); !errors.As(err, &refusal) || refusal.ErrorCode != "InvalidResourceGroupLocation" {
		t.Fatalf("wanted InvalidResourceGroupLocation, got %v", err)
	}
}
