apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../../deploy/nats, servers.yaml, network.yaml]
configMapGenerator:
  - name: nats-server
    files: [server.conf]
