# Each service's pod waits, in an init container, until this has brought its schema up to date.
apiVersion: batch/v1
kind: Job
metadata:
  name: sanaga-migrate
spec:
  # On a first install it fails until the database is up.
  backoffLimit: 10
  # A Job cannot be changed, so it must be gone before the next release is applied.
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels:
        app.kubernetes.io/name: migrate
        sanaga/uses-database: 'true'
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: migrate
          image: sanaga
          args: [node, apps/cli/dist/main.js, migrate]
          envFrom:
            - configMapRef: { name: sanaga-settings }
            - secretRef: { name: sanaga-database }
          env:
            - name: DATABASE_ADMIN_URL
              value: postgres://$(DATABASE_ADMIN):$(DATABASE_PASSWORD_ADMIN)@$(DATABASE_SERVER)
            - name: ADMIN_ANALYTICS_DATABASE_URL
              value: postgres://admin_analytics:$(DATABASE_PASSWORD_ADMIN_ANALYTICS)@$(DATABASE_SERVER)
            - name: AGENTS_DATABASE_URL
              value: postgres://agents:$(DATABASE_PASSWORD_AGENTS)@$(DATABASE_SERVER)
            - name: CREDITS_DATABASE_URL
              value: postgres://credits:$(DATABASE_PASSWORD_CREDITS)@$(DATABASE_SERVER)
            - name: IDENTITY_DATABASE_URL
              value: postgres://identity:$(DATABASE_PASSWORD_IDENTITY)@$(DATABASE_SERVER)
            - name: NOTIFICATIONS_DATABASE_URL
              value: postgres://notifications:$(DATABASE_PASSWORD_NOTIFICATIONS)@$(DATABASE_SERVER)
            - name: REQUESTS_DATABASE_URL
              value: postgres://requests:$(DATABASE_PASSWORD_REQUESTS)@$(DATABASE_SERVER)
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: database-ca, mountPath: /etc/database-ca, readOnly: true }
      volumes:
        - { name: database-ca, secret: { secretName: sanaga-database-ca, optional: true } }
