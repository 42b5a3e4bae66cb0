# Another controller needs the same: 11 MB bodies, no buffering either way, and long timeouts.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: sanaga
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 11m
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '600'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '600'
    # An address may hold the token of a mailed link, or a search for a name.
    nginx.ingress.kubernetes.io/enable-access-log: 'false'
spec:
  tls:
    - hosts: [sanaga.example]
      secretName: sanaga-tls
  rules:
    - host: sanaga.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: sanaga-gateway, port: { name: http } } }
