apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../service]
nameSuffix: -admin-analytics
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: admin-analytics }
  - includeTemplates: true
    pairs:
      sanaga/uses-nats: 'true'
      sanaga/uses-database: 'true'
patches:
  - path: deployment.patch.yaml
