apiVersion: batch/v1
kind: CronJob
metadata:
  name: sanaga-backup
spec:
  schedule: 0 3 * * *
  timeZone: Africa/Douala
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      activeDeadlineSeconds: 21600
      template:
        metadata:
          labels:
            app.kubernetes.io/name: backup
            sanaga/uses-database: 'true'
            sanaga/uses-storage: 'true'
        spec:
          restartPolicy: Never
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
            - name: backup
              image: sanaga
              args: [node, apps/cli/dist/main.js, backup, /backups, --keep=14]
              envFrom:
                - configMapRef: { name: sanaga-settings }
                - secretRef: { name: sanaga-storage }
              env:
                - name: DATABASE_PASSWORD_ADMIN
                  valueFrom:
                    secretKeyRef: { name: sanaga-database, key: DATABASE_PASSWORD_ADMIN }
                - name: DATABASE_ADMIN_URL
                  value: postgres://$(DATABASE_ADMIN):$(DATABASE_PASSWORD_ADMIN)@$(DATABASE_SERVER)
              resources:
                requests: { cpu: 250m, memory: 256Mi }
                limits: { memory: 1Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: database-ca, mountPath: /etc/database-ca, readOnly: true }
                - { name: backups, mountPath: /backups }
          volumes:
            - { name: database-ca, secret: { secretName: sanaga-database-ca, optional: true } }
            - { name: backups, persistentVolumeClaim: { claimName: sanaga-backups } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: sanaga-backups
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 200Gi } }
