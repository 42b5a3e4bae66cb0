# Signed links. Only the bucket is reachable, and it has a host of its own, away from the cookies.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: files
  annotations:
    nginx.ingress.kubernetes.io/enable-access-log: 'false'
spec:
  tls:
    - hosts: [files.sanaga.example]
      secretName: sanaga-tls
  rules:
    - host: files.sanaga.example
      http:
        paths:
          - path: /sanaga
            pathType: Prefix
            backend: { service: { name: storage, port: { name: s3 } } }
