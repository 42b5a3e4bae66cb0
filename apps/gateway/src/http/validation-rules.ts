import { getMetadataStorage } from 'class-validator';

type Rules = ReturnType<ReturnType<typeof getMetadataStorage>['getTargetValidationMetadatas']>;

/** For each value, class-validator searches every class that it knows for the inherited rules. */
export function rememberValidationRules(): void {
  const storage = getMetadataStorage();
  const search = storage.getTargetValidationMetadatas.bind(storage);
  const found = new Map<unknown, Rules>();
  storage.getTargetValidationMetadatas = (type, schema, always, strictGroups, groups) => {
    if (schema || always || strictGroups || groups) {
      return search(type, schema, always, strictGroups, groups);
    }
    const rules = found.get(type) ?? search(type, schema, always, strictGroups);
    found.set(type, rules);
    return rules;
  };
}
