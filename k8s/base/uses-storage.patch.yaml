apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: service
          env:
            - name: S3_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: sanaga-storage, key: S3_ACCESS_KEY } }
            - name: S3_SECRET_KEY
              valueFrom: { secretKeyRef: { name: sanaga-storage, key: S3_SECRET_KEY } }
          resources:
            # It may decode two photos at once, at some hundreds of megabytes each.
            limits: { memory: 1536Mi }
