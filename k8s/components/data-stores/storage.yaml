apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: storage
spec:
  serviceName: storage
  selector: { matchLabels: { app.kubernetes.io/name: storage } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: storage }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: minio
          image: quay.io/minio/minio:RELEASE.2025-09-07T16-13-09Z
          args: [server, '--address=0.0.0.0:9000', /data]
          env:
            - { name: HOME, value: /tmp }
            - { name: MINIO_BROWSER, value: 'off' }
            - { name: MINIO_UPDATE, value: 'off' }
            - name: MINIO_ROOT_USER
              valueFrom: { secretKeyRef: { name: sanaga-storage, key: S3_ACCESS_KEY } }
            - name: MINIO_ROOT_PASSWORD
              valueFrom: { secretKeyRef: { name: sanaga-storage, key: S3_SECRET_KEY } }
          ports:
            - { name: s3, containerPort: 9000 }
          livenessProbe:
            httpGet: { path: /minio/health/live, port: s3 }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /minio/health/cluster, port: s3 }
            timeoutSeconds: 5
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 100Gi } }
---
apiVersion: v1
kind: Service
metadata:
  name: storage
spec:
  selector: { app.kubernetes.io/name: storage }
  ports:
    - { name: s3, port: 9000 }
---
# Browsers never come here: the gateway serves them the files.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: storage
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: storage } }
  policyTypes: [Ingress]
  ingress:
    - from: [{ podSelector: { matchLabels: { sanaga/uses-storage: 'true' } } }]
      ports: [{ port: 9000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: uses-storage
spec:
  podSelector: { matchLabels: { sanaga/uses-storage: 'true' } }
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app.kubernetes.io/name: storage } } }]
      ports: [{ port: 9000 }]
