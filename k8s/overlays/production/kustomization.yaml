# A managed PostgreSQL and S3. Replace each `.example` name, and the range in network.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: sanaga
resources: [../../base, network.yaml]

images:
  - { name: sanaga, newName: registry.example/sanaga, newTag: 0.1.0 }

configMapGenerator:
  - name: sanaga-settings
    behavior: merge
    literals:
      - PUBLIC_URL=https://sanaga.example
      - MAIL_FROM=Sanaga <no-reply@sanaga.example>
      - DATABASE_ADMIN=postgres
      - DATABASE_SERVER=db.example:5432/sanaga?sslmode=verify-full&sslrootcert=/etc/database-ca/ca.crt
      - S3_ENDPOINT=https://s3.example
      - S3_REGION=eu-west-3
      - S3_BUCKET=sanaga
  # What the managed server allows, for `npm run k8s:check`.
  - name: postgres-settings
    behavior: merge
    literals:
      - MAX_CONNECTIONS=400

patches:
  - target: { kind: Ingress, name: sanaga }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: sanaga.example }
      - { op: replace, path: /spec/tls/0/hosts, value: [sanaga.example] }
