import fc from 'fast-check';

const header = (name: string, ...values: string[]) => values.map((value) => ({ [name]: value }));

export const BAD_HEADERS = fc.constantFrom(
  ...header('idempotency-key', '', 'again', 'ÿ\t\'"\\', 'ÿ'.repeat(200), 'k'.repeat(201)),
  ...header('content-type', '', 'text/plain', 'application/json; charset=utf-16', ';;='),
  ...header('content-type', 'application/json', 'multipart/form-data'),
  ...header('content-type', 'multipart/form-data; boundary=other'),
  ...header('content-encoding', 'gzip'),
  ...header('cookie', 'sanaga_refresh=%00; sanaga_google=%00', 'sanaga_refresh=%; =;;'),
  ...header('cookie', 'sanaga_refresh=a.b.c; sanaga_google=a.b.c', '__proto__=1'),
  ...header('user-agent', '', 'ÿ('.repeat(2_000), 'x'.repeat(17_000)),
  ...header('accept-language', 'constructor;q=x,,'),
  ...header('x-forwarded-for', 'ÿ, ,'),
  ...header('origin', 'null', '%'),
);

/** A multipart body with one part. */
export interface Form {
  disposition: string;
  content: Buffer;
  ending: string;
}

export const FORM_TYPE = 'multipart/form-data; boundary=edge';

export const formOf = (content: Buffer): Form => ({
  disposition: 'name="file"; filename="sample"',
  content,
  ending: '\r\n--edge--\r\n',
});

export const bytesOf = ({ disposition, content, ending }: Form): Buffer =>
  Buffer.concat([
    Buffer.from(`--edge\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`),
    content,
    Buffer.from(ending),
  ]);

type FormChange = (valid: Form) => Form;

const setting = (part: 'disposition' | 'ending', ...texts: string[]) =>
  fc.constantFrom(...texts).map<FormChange>((text) => (form) => ({ ...form, [part]: text }));

const FILE_NAMES = ['', '.', '../../a.pdf', 'a\0.pdf', '😀'.repeat(2_000), 'x'.repeat(20_000)];
const SECOND_FILE = 'Content-Disposition: form-data; name="file"; filename="b"\r\n\r\nb';

export const BAD_FORMS: fc.Arbitrary<FormChange>[] = [
  setting('disposition', '', 'name="file"', 'name="other"; filename="a"', 'name="__proto__"'),
  setting(
    'disposition',
    ...FILE_NAMES.map((name) => `name="file"; filename="${name}"`),
    ...["utf-8''%00%ed%a0%bd", "utf-16le''%3d%d8", "x''%"].map(
      (name) => `name="file"; filename*=${name}`,
    ),
  ),
  setting('ending', '', '\r\n--edge', '\r\n--edge\r\n', `\r\n--edge\r\n${SECOND_FILE}\r\n--edge--`),
  fc.nat(400).map((length) => (form) => ({ ...form, content: form.content.subarray(0, length) })),
  fc.tuple(fc.nat(400), fc.uint8Array({ minLength: 1 })).map(([offset, noise]) => (form) => {
    const content = Buffer.from(form.content);
    Buffer.from(noise).copy(content, offset);
    return { ...form, content };
  }),
];
