armlet: 1
name: principal-not-replicated
description: >
  The first role assignment fails because the directory does not know the new principal yet. A retry works.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { method: PUT, type: roleAssignments }
    times: 1
    then: { error: principal-unknown }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - name: too early
    put: ${group}/providers/Microsoft.Authorization/roleAssignments/0f0e0d0c-0000-4000-8000-000000000001?api-version=2022-04-01
    body: &assignment
      properties:
        principalId: 0f0e0d0c-0000-4000-8000-000000000002
        roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
    expect: { status: 400, code: PrincipalNotFound }
  - name: the retry
    put: ${group}/providers/Microsoft.Authorization/roleAssignments/0f0e0d0c-0000-4000-8000-000000000001?api-version=2022-04-01
    body: *assignment
    expect: { status: 201 }
