# Any pod of the namespace, such as the load's, may use the site, the sandbox and the mailbox.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: load-test
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ podSelector: {} }]
      ports: [{ port: 1025 }, { port: 8025 }, { port: 8080 }, { port: 8090 }]
  egress:
    - to: [{ podSelector: {} }]
      ports: [{ port: 1025 }, { port: 8025 }, { port: 8080 }, { port: 8090 }]
