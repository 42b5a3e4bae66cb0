# What the seven services share. Each folder of ../services gives it a name and its secrets.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, scaling.yaml, network-policy.yaml]
