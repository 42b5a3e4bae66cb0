interface Schema {
  $ref?: string;
  type?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  allOf?: Schema[];
  oneOf?: Schema[];
}

interface Body {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

/** A route, one of its replies, or a field of its input or of a reply. */
interface Part {
  parent?: string;
  type?: string;
  isDemanded: boolean;
}

/** What a program that was written against `released` can no longer rely on in `now`. */
export function apiBreaks(released: OpenApi, now: OpenApi): string[] {
  const [before, after] = [partsOf(released), partsOf(now)];
  const breaks = [];
  for (const [name, { parent, type }] of before) {
    const part = after.get(name);
    if (!part && (!parent || after.has(parent))) breaks.push(`${name} is gone`);
    if (part && type && part.type !== type) breaks.push(`${name} is no longer of type ${type}`);
  }
  for (const [name, { parent = '', isDemanded }] of after) {
    if (isDemanded && before.has(parent) && !before.get(name)?.isDemanded) {
      breaks.push(`${name} is now required`);
    }
  }
  return breaks;
}

/** By names such as `GET /api/v1/requests 200.items[].id` and `POST /api/v1/requests body.town`. */
function partsOf({ paths, components }: OpenApi): Map<string, Part> {
  const parts = new Map<string, Part>();

  function add(
    name: string,
    part: Part,
    isInput: boolean,
    schema: Schema = {},
    refs: string[] = [],
  ) {
    parts.set(name, { ...part, type: schema.type ?? parts.get(name)?.type });
    const { $ref, properties = {}, required = [], items, additionalProperties } = schema;
    if ($ref && !refs.includes($ref)) {
      add(name, part, isInput, components.schemas[$ref.replace(/.*\//, '')], [...refs, $ref]);
    }
    for (const each of [...(schema.allOf ?? []), ...(schema.oneOf ?? [])]) {
      add(name, part, isInput, each, refs);
    }
    const addChild = (suffix: string, child: Schema, isDemanded = false) =>
      add(name + suffix, { parent: name, isDemanded }, isInput, child, refs);
    for (const [key, child] of Object.entries(properties)) {
      addChild(`.${key}`, child, isInput && required.includes(key));
    }
    if (items) addChild('[]', items);
    if (typeof additionalProperties === 'object') addChild('.*', additionalProperties);
  }

  const schemaOf = (body?: Body) => Object.values(body?.content ?? {})[0]?.schema;
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const route = `${method.toUpperCase()} ${path}`;
      const optional = { parent: route, isDemanded: false };
      parts.set(route, { isDemanded: false });
      for (const { name, in: place, required = false, schema } of operation.parameters ?? []) {
        add(`${route} ${place}.${name}`, { parent: route, isDemanded: required }, true, schema);
      }
      add(`${route} body`, optional, true, schemaOf(operation.requestBody));
      for (const [status, reply] of Object.entries(operation.responses)) {
        add(`${route} ${status}`, optional, false, schemaOf(reply));
      }
    }
  }
  return parts;
}
