apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      initContainers:
        - name: await-migrations
          image: sanaga
          envFrom:
            - configMapRef: { name: sanaga-settings }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: database-ca, mountPath: /etc/database-ca, readOnly: true }
      containers:
        - name: service
          volumeMounts:
            - { name: database-ca, mountPath: /etc/database-ca, readOnly: true }
      volumes:
        - { name: database-ca, secret: { secretName: sanaga-database-ca, optional: true } }
