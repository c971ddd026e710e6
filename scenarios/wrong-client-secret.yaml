armlet: 1
name: wrong-client-secret
description: >
  Sign-in fails because the client secret is wrong or has been replaced.
rules:
  - when: { service: token }
    then: { error: secret-wrong }
steps:
  - post: /${tenant}/oauth2/v2.0/token
    headers: { content-type: application/x-www-form-urlencoded }
    body: grant_type=client_credentials&client_id=${client}&client_secret=old&scope=https://management.azure.com/.default
    expect: { status: 401, code: invalid_client, message: AADSTS7000215 }
