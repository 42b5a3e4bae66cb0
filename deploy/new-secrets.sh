#!/bin/sh
# Prints Kubernetes Secrets with new random values:
#   deploy/new-secrets.sh database nats keys storage | kubectl create --namespace sanaga -f -
set -eu

SCHEMA_OWNERS='ADMIN_ANALYTICS AGENTS CREDITS IDENTITY NOTIFICATIONS REQUESTS'

keys_of() {
  case $1 in
    database) printf 'DATABASE_PASSWORD_%s ' ADMIN $SCHEMA_OWNERS ;;
    nats) printf 'NATS_PASSWORD_%s ' ROUTE OPERATOR GATEWAY $SCHEMA_OWNERS ;;
    keys) echo EVENT_SECRET IDENTITY_SECRET ;;
    storage) echo S3_ACCESS_KEY S3_SECRET_KEY ;;
    *) echo 'Name some of: database nats keys storage' >&2; exit 2 ;;
  esac
}

for name in "${@:-}"; do
  keys=$(keys_of "$name")
  printf -- '---\napiVersion: v1\nkind: Secret\nmetadata:\n  name: sanaga-%s\nstringData:\n' "$name"
  for key in $keys; do
    printf "  %s: '%s'\n" "$key" "$(od -An -N20 -tx1 /dev/urandom | tr -d ' \n')"
  done
done
