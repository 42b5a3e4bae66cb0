apiVersion: apps/v1
kind: Deployment
metadata:
  name: sandbox
spec:
  selector: { matchLabels: { app.kubernetes.io/name: sandbox } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: sandbox }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: sandbox
          image: sanaga
          args: [node, tools/provider-sandbox/dist/main.js]
          envFrom:
            - configMapRef: { name: sanaga-settings }
          env:
            - { name: BIND_HOST, value: 0.0.0.0 }
            - { name: SANDBOX_URL, value: 'http://sandbox:8090' }
          readinessProbe:
            httpGet: { path: /health, port: 8090 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: sandbox
spec:
  selector: { app.kubernetes.io/name: sandbox }
  ports:
    - { name: http, port: 8090 }
