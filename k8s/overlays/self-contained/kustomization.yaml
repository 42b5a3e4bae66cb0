# Everything in one cluster. Replace each `.example` name.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: sanaga
resources: [../../base]
components: [../../components/data-stores]

images:
  - { name: sanaga, newName: registry.example/sanaga, newTag: 0.1.0 }

configMapGenerator:
  - name: sanaga-settings
    behavior: merge
    literals:
      - PUBLIC_URL=https://sanaga.example
      - MAIL_FROM=Sanaga <no-reply@sanaga.example>

patches:
  - target: { kind: Ingress, name: sanaga }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: sanaga.example }
      - { op: replace, path: /spec/tls/0/hosts, value: [sanaga.example] }
