apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: sanaga
spec:
  podSelector: { matchLabels: {} }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
      ports: [{ port: health }]
  egress:
    # The OpenTelemetry collector.
    - to:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
      ports: [{ port: 4318 }]
