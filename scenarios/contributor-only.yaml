armlet: 1
name: contributor-only
description: >
  The caller is a Contributor, so it may not assign roles. This is the usual reason for a 403 halfway through
  an apply.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { method: [PUT, DELETE], type: Microsoft.Authorization/* }
    then: { error: forbidden }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${group}/providers/Microsoft.Authorization/roleAssignments/0f0e0d0c-0000-4000-8000-000000000001?api-version=2022-04-01
    body:
      properties:
        principalId: 0f0e0d0c-0000-4000-8000-000000000002
        roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
    expect: { status: 403, code: AuthorizationFailed, message: Microsoft.Authorization/roleAssignments/write }
