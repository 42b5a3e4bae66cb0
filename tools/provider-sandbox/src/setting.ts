/** The sandbox reads the same variables as the services, and so knows their credentials. */
export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}
