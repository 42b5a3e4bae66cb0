apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: uses-database
spec:
  podSelector: { matchLabels: { sanaga/uses-database: 'true' } }
  policyTypes: [Egress]
  egress:
    # Narrow this to the database's subnet.
    - to: [{ ipBlock: { cidr: 10.0.0.0/8 } }]
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: uses-storage
spec:
  podSelector: { matchLabels: { sanaga/uses-storage: 'true' } }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{ port: 443 }]
