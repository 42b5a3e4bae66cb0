apiVersion: v1
kind: Namespace
metadata:
  name: sanaga
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
