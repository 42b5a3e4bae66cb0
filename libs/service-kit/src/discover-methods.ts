import { MetadataScanner, type DiscoveryService } from '@nestjs/core';

export interface MarkedMethod<Mark, Method> {
  /** `Class.method` */
  name: string;
  mark: Mark;
  method: Method;
}

/** Finds the methods that a decorator marked under `key`, bound to their providers. */
export function discoverMethods<Mark, Method>(
  discovery: DiscoveryService,
  key: string | symbol,
): MarkedMethod<Mark, Method>[] {
  const scanner = new MetadataScanner();
  return [...discovery.getProviders(), ...discovery.getControllers()].flatMap((wrapper) => {
    const instance: unknown = wrapper.instance;
    if (typeof instance !== 'object' || instance === null) return [];
    const prototype = Object.getPrototypeOf(instance) as object | null;
    return scanner.getAllMethodNames(prototype).flatMap((methodName) => {
      const method = Reflect.get(instance, methodName) as () => unknown;
      const mark = Reflect.getMetadata(key, method) as Mark | undefined;
      if (mark === undefined) return [];
      const name = `${instance.constructor.name}.${methodName}`;
      return [{ name, mark, method: method.bind(instance) as Method }];
    });
  });
}
