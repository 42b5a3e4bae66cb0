const MASKS: [RegExp, string][] = [
  [/:\/\/[^\s/@]{1,256}@/g, '://[credentials]@'],
  [/[\p{L}\d._%+'-]{1,64}@[\p{L}\d-]{1,63}(\.[\p{L}\d-]{1,63})*\.\p{L}{2,}/gu, '[email]'],
  [/\+\d{8,15}\b/g, '[phone]'],
  [/[?#][\w-]+=\S*/g, ''],
];

/** For text that others wrote, such as an error's: it may quote an address or a link's token. */
export const mask = (text: string): string =>
  MASKS.reduce((masked, [pattern, replacement]) => masked.replace(pattern, replacement), text);
