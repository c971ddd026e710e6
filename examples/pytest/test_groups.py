"""Run with: pip install pytest azure-identity azure-mgmt-resource && pytest"""

import os

import pytest
from azure.identity import DefaultAzureCredential
from azure.mgmt.resource.resources import ResourceManagementClient


# In one subscription the second would be refused, because a group cannot change its location.
@pytest.mark.parametrize("location", ["westeurope", "eastus"])
def test_each_test_starts_from_nothing(location):
    groups = ResourceManagementClient(DefaultAzureCredential(), os.environ["AZURE_SUBSCRIPTION_ID"]).resource_groups
    assert list(groups.list()) == []
    assert groups.create_or_update("demo", {"location": location}).location == location
