apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../service]
nameSuffix: -agents
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: agents }
  - includeTemplates: true
    pairs:
      sanaga/uses-nats: 'true'
      sanaga/uses-database: 'true'
      sanaga/uses-storage: 'true'
patches:
  - path: deployment.patch.yaml
