apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: sanaga-settings
    behavior: merge
    envs: [credentials.env]
