apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: sanaga
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: sanaga }
  minReplicas: 2
  maxReplicas: 3
  metrics:
    # A Node.js process is full at about one core.
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 600m } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sanaga
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: {} }
