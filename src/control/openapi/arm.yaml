# The frame of openapi/arm.yaml, and the polling links. `arm.rs` adds a path for each provider's type and action.
info:
  title: Azure, as armlet serves it
  description: >-
    Resource Manager, sign-in, discovery and Graph on one port. Paths ignore case, and HEAD works wherever a GET of a
    resource does. Schemas name the members that matter most; others pass through. A type that is shown at both a
    subscription and a group can be addressed at other scopes too. The header x-armlet-date sets the day of Azure's
    history for one request. A scenario can make any operation answer in any way.
  license: { name: MIT, identifier: MIT }
servers:
  - url: http://127.0.0.1:2765
security: [{ token: [] }]
paths:
  /subscriptions/{subscriptionId}/providers/{resourceProviderNamespace}/locations/{locationName}/operations/{operationId}:
    parameters:
      - { $ref: "#/components/parameters/subscriptionId" }
      - { $ref: "#/components/parameters/resourceProviderNamespace" }
      - { $ref: "#/components/parameters/locationName" }
      - { $ref: "#/components/parameters/operationId" }
      - { $ref: "#/components/parameters/api-version" }
    get:
      operationId: Operations_Status
      tags: [Operations]
      responses:
        "200": { $ref: "#/components/responses/OperationStatus" }
        default: { $ref: "#/components/responses/Error" }
  /subscriptions/{subscriptionId}/providers/{resourceProviderNamespace}/locations/{locationName}/operationresults/{operationId}:
    parameters:
      - { $ref: "#/components/parameters/subscriptionId" }
      - { $ref: "#/components/parameters/resourceProviderNamespace" }
      - { $ref: "#/components/parameters/locationName" }
      - { $ref: "#/components/parameters/operationId" }
      - { $ref: "#/components/parameters/api-version" }
    get:
      operationId: Operations_Result
      tags: [Operations]
      responses:
        "200": { $ref: "#/components/responses/Result" }
        "202": { $ref: "#/components/responses/Accepted" }
        "204": { $ref: "#/components/responses/Empty" }
        default: { $ref: "#/components/responses/Error" }
  /subscriptions/{subscriptionId}/operationresults/{operationId}:
    parameters:
      - { $ref: "#/components/parameters/subscriptionId" }
      - { $ref: "#/components/parameters/operationId" }
      - { $ref: "#/components/parameters/api-version" }
    get:
      operationId: Operations_ResultAtSubscription
      tags: [Operations]
      responses:
        "200": { $ref: "#/components/responses/Result" }
        "202": { $ref: "#/components/responses/Accepted" }
        "204": { $ref: "#/components/responses/Empty" }
        default: { $ref: "#/components/responses/Error" }
  /subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.Resources/deployments/{deploymentName}/operationStatuses/{operationId}:
    parameters:
      - { $ref: "#/components/parameters/subscriptionId" }
      - { $ref: "#/components/parameters/resourceGroupName" }
      - { $ref: "#/components/parameters/deploymentName" }
      - { $ref: "#/components/parameters/operationId" }
      - { $ref: "#/components/parameters/api-version" }
    get:
      operationId: Operations_DeploymentStatus
      tags: [Operations]
      responses:
        "200": { $ref: "#/components/responses/OperationStatus" }
        default: { $ref: "#/components/responses/Error" }
  /subscriptions/{subscriptionId}/providers/Microsoft.Resources/deployments/{deploymentName}/operationStatuses/{operationId}:
    parameters:
      - { $ref: "#/components/parameters/subscriptionId" }
      - { $ref: "#/components/parameters/deploymentName" }
      - { $ref: "#/components/parameters/operationId" }
      - { $ref: "#/components/parameters/api-version" }
    get:
      operationId: Operations_DeploymentStatusAtSubscription
      tags: [Operations]
      responses:
        "200": { $ref: "#/components/responses/OperationStatus" }
        default: { $ref: "#/components/responses/Error" }
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A token from armlet selects its tenant's world. Any other text selects the default world.
  parameters:
    subscriptionId:
      name: subscriptionId
      in: path
      required: true
      description: Any subscription exists on first use.
      schema: { type: string, format: uuid, examples: [a1a1e700-0000-4000-8000-000000000002] }
    resourceProviderNamespace:
      name: resourceProviderNamespace
      in: path
      required: true
      schema: { type: string, pattern: '^[A-Za-z0-9]+(\.[A-Za-z0-9]+)+$', examples: [Microsoft.Web] }
    api-version:
      name: api-version
      in: query
      required: true
      description: The reply has the shape of this version.
      schema: { type: string, pattern: '^[0-9]{4}-[0-9]{2}-[0-9]{2}(-[a-z]+)?$', examples: ["2025-04-01"] }
    filter: { name: $filter, in: query, description: "An OData filter, where the type has one.", schema: { type: string } }
    top: { name: $top, in: query, description: The most items on a page., schema: { type: integer, minimum: 1 } }
    skipToken: { name: $skiptoken, in: query, description: Comes in a nextLink., schema: { type: string } }
  headers:
    x-ms-request-id: { required: true, schema: { type: string, format: uuid } }
    Azure-AsyncOperation: { description: Where to poll the operation's status., schema: { type: string } }
    Location: { description: Where to poll for the operation's result., schema: { type: string } }
    Retry-After: { description: Seconds to wait., schema: { type: integer, minimum: 0 } }
    x-armlet-rule: { description: "The rule behind the refusal, for `armlet explain`.", schema: { type: string } }
  requestBodies:
    Arguments:
      description: The action's arguments, if it has any.
      content: { application/json: { schema: { type: object } } }
  responses:
    Result:
      description: Done. The body may be empty.
      headers: &headers
        x-ms-request-id: { $ref: "#/components/headers/x-ms-request-id" }
        Azure-AsyncOperation: { $ref: "#/components/headers/Azure-AsyncOperation" }
        Location: { $ref: "#/components/headers/Location" }
        Retry-After: { $ref: "#/components/headers/Retry-After" }
    Accepted: { description: The operation has begun or still runs., headers: *headers }
    Empty: { description: "Done, or there was nothing to do." }
    OperationStatus:
      description: Where the operation stands.
      headers: *headers
      content: { application/json: { schema: { $ref: "#/components/schemas/OperationStatus" } } }
    Error:
      description: A refusal, which changed nothing, or the failure of a polled operation.
      headers:
        x-armlet-rule: { $ref: "#/components/headers/x-armlet-rule" }
        Retry-After: { $ref: "#/components/headers/Retry-After" }
      content: { application/json: { schema: { $ref: "#/components/schemas/Error" } } }
  schemas:
    Name: { type: string, minLength: 1, pattern: "^[^/]+$" }
    Page:
      type: object
      required: [value]
      properties: { value: { type: array }, nextLink: { type: [string, "null"] } }
    OperationStatus:
      type: object
      required: [status]
      properties:
        status: { type: string, description: "It has ended at Succeeded, Failed or Canceled." }
        error: { $ref: "#/components/schemas/ErrorDetail" }
    Error:
      anyOf:
        - description: From Resource Manager and most providers.
          type: object
          required: [error]
          properties: { error: { $ref: "#/components/schemas/ErrorDetail" } }
        - description: From AKS, which has no envelope.
          allOf: [{ $ref: "#/components/schemas/ErrorDetail" }, { required: [subcode] }]
        - description: From the token endpoint.
          type: object
          required: [error, error_description]
          properties:
            error: { type: string }
            error_description: { type: string }
            error_codes: { type: array, items: { type: integer } }
    ErrorDetail:
      type: object
      required: [code, message]
      properties:
        code: { type: string, description: "Azure's code, or one that starts with Armlet for a refusal of armlet's own." }
        subcode: { type: string }
        message: { type: string }
        target: { type: string }
        details: { type: [array, "null"], items: { $ref: "#/components/schemas/ErrorDetail" } }
