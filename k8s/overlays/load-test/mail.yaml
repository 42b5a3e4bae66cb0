apiVersion: apps/v1
kind: Deployment
metadata:
  name: mail
spec:
  selector: { matchLabels: { app.kubernetes.io/name: mail } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mail }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: mail
          image: axllent/mailpit:v1.27
          args: ['--listen=0.0.0.0:8025', '--smtp=0.0.0.0:1025', --database=/tmp/mail.db]
          env:
            - { name: MP_DISABLE_VERSION_CHECK, value: 'true' }
            - { name: MP_SMTP_DISABLE_RDNS, value: 'true' }
            - { name: MP_MAX_MESSAGES, value: '20000' }
          readinessProbe:
            httpGet: { path: /readyz, port: 8025 }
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
  name: mail
spec:
  selector: { app.kubernetes.io/name: mail }
  ports:
    - { name: http, port: 8025 }
    - { name: smtp, port: 1025 }
