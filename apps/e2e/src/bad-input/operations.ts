import { stack } from '@sanaga/testing';

export interface Schema {
  type?: string;
  format?: string;
  enum?: string[];
  example?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Operation {
  id: string;
  method: string;
  path: string;
  access: string;
  takesFile: boolean;
  /** One object of `path`, `query` and, where the operation has one, a JSON `body`. */
  input: Schema;
}

interface Described {
  operationId: string;
  'x-access': string;
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: Partial<Record<string, { schema: Schema }>> };
}

interface Document {
  paths: Record<string, Record<string, Described>>;
  components: { schemas: Record<string, Schema> };
}

function inlined(schema: Schema & { $ref?: string; allOf?: Schema[] }, document: Document): Schema {
  const named = document.components.schemas[schema.$ref?.split('/').at(-1) ?? ''];
  const target = named ?? schema.allOf?.[0];
  if (target) return inlined(target, document);
  const { items, properties } = schema;
  const fields = Object.entries(properties ?? {}).map(
    ([name, field]) => [name, inlined(field, document)] as const,
  );
  return {
    ...schema,
    items: items && inlined(items, document),
    properties: properties && Object.fromEntries(fields),
  };
}

function inputOf({ parameters, requestBody }: Described): Schema {
  const parametersIn = (place: string): Schema => {
    const own = parameters.filter((parameter) => parameter.in === place);
    return {
      properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
      required: own.filter(({ required }) => required).map(({ name }) => name),
    };
  };
  const body = requestBody?.content['application/json']?.schema;
  const parts = { path: parametersIn('path'), query: parametersIn('query'), ...(body && { body }) };
  return { properties: parts, required: Object.keys(parts) };
}

/** Read from the running gateway, so that a new route cannot be missed. */
export async function readOperations(): Promise<Operation[]> {
  const document = (await (await fetch(`${stack.gatewayUrl}/api/openapi.json`)).json()) as Document;
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      id: described.operationId,
      method: method.toUpperCase(),
      path,
      access: described['x-access'],
      takesFile: described.requestBody?.content['multipart/form-data'] !== undefined,
      input: inlined(inputOf(described), document),
    })),
  );
}
