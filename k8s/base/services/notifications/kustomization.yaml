apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../service]
nameSuffix: -notifications
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: notifications }
  - includeTemplates: true
    pairs:
      sanaga/uses-nats: 'true'
      sanaga/uses-database: 'true'
      sanaga/uses-providers: 'true'
patches:
  - path: deployment.patch.yaml
