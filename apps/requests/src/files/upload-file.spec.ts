import { fileForm, minutesLeftOf, newCustomer, saleAt, sample, upload } from '@sanaga/testing';
import sharp from 'sharp';

let customer;
beforeAll(async () => {
  customer = await newCustomer();
});

async function download(file, query = '') {
  const { url } = await customer.get(`/request-files/${file.id}/url${query}`);
  const response = await fetch(url);
  return { url, headers: response.headers, content: Buffer.from(await response.arrayBuffer()) };
}

test('a PDF comes back whole, under the name that it was sent with', async () => {
  const pdf = sample('certificate.pdf');
  const file = await customer.post('/request-files', fileForm('acte de décès n°2.PDF', pdf));

  const { content, headers } = await download(file, '?download=true');

  expect(file).toMatchObject({
    fileName: 'acte de décès n°2.PDF',
    fileType: 'application/pdf',
    fileSize: pdf.length,
  });
  expect(content.equals(pdf)).toBe(true);
  expect(headers.get('content-disposition')).toMatch(/^attachment;/);
  expect(headers.get('content-disposition')).toContain(encodeURIComponent('acte de décès n°2.PDF'));
});

test('a phone photo is turned upright and loses its location', async () => {
  const sent = await sharp(sample('phone-rotated.jpg')).metadata();

  const { content } = await download(await upload(customer, 'phone-rotated.jpg'));

  const kept = await sharp(content).metadata();
  expect(sent.exif).toBeDefined();
  expect([kept.width, kept.height, kept.exif]).toEqual([sent.height, sent.width, undefined]);
});

test.each(['iphone.heic', 'iphone.jpg'])('a HEIC photo named %s becomes a JPEG', async (name) => {
  const file = await customer.post('/request-files', fileForm(name, sample('iphone.heic')));

  expect(file).toMatchObject({ fileName: 'iphone.jpg', fileType: 'image/jpeg' });
  expect((await sharp((await download(file)).content).metadata()).format).toBe('jpeg');
});

test('a photo that lacks only its end marker is taken', async () => {
  expect(await upload(customer, 'no-end-marker.jpg')).toMatchObject({ fileType: 'image/jpeg' });
});

test('black text on nothing gets a white page, so that it is legible on any screen', async () => {
  const { content } = await download(await upload(customer, 'transparent.png'));

  const { isOpaque, channels } = await sharp(content).stats();
  expect([isOpaque, channels[0].min, channels[0].max]).toEqual([true, 0, 255]);
});

test('a PDF that is protected from changes but opens without a password is taken', async () => {
  const file = await upload(customer, 'locked-against-changes.pdf');

  expect(file.fileType).toBe('application/pdf');
});

test.each([
  ['password-to-open.pdf', sample('password-to-open.pdf'), 'file_needs_password'],
  ['empty.pdf', Buffer.alloc(0), 'file_empty'],
  ['cut-off.jpg', sample('cut-off.jpg'), 'file_damaged'],
  ['cut-off.pdf', sample('certificate.pdf').subarray(0, 5_000), 'file_damaged'],
  ['cut-off.heic', sample('iphone.heic').subarray(0, 2_000), 'file_damaged'],
  ['not-a-pdf.pdf', sample('not-a-pdf.pdf'), 'file_format'],
  ['drawing.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'file_format'],
  ['200-megapixels.png', sample('200-megapixels.png'), 'image_too_large'],
  ['just-over.pdf', Buffer.alloc(10 * 1024 * 1024 + 1), 'file_too_large'],
  ['far-over.pdf', Buffer.alloc(11 * 1024 * 1024), 'file_too_large'],
])('%s is refused with its cause', async (name, content, code) => {
  const { body } = await customer.send('POST /request-files', fileForm(name, content));

  expect(body.errors).toMatchObject({ file: { code } });
});

test('a call without a file names the field', async () => {
  for (const body of [new FormData(), { file: 'text' }, undefined]) {
    const answer = await customer.send('POST /request-files', body);
    expect(answer.body.errors).toMatchObject({ file: { code: 'required' } });
  }
});

test('an upload sent again with its key is the same file', async () => {
  const send = () =>
    customer.send('POST /request-files', fileForm('certificate.pdf'), { 'Idempotency-Key': 'k' });

  const [first, again] = [await send(), await send()];

  expect([again.status, again.body]).toEqual([201, first.body]);
});

test('a file is private: a stranger gets no link, and an unsigned one does not work', async () => {
  const file = await upload(customer);
  const { url } = await download(file);

  expect((await (await newCustomer()).send(`GET /request-files/${file.id}/url`)).status).toBe(404);
  expect((await fetch(url.split('?')[0])).status).toBe(403);
});

test('an agent’s link lasts five minutes, and a customer’s an hour', async () => {
  const sale = await saleAt('agent_assigned');
  const minutesFor = async (user) => {
    const { url } = await user.get(`/request-files/${sale.request.files[0].id}/url`);
    return minutesLeftOf(url);
  };

  expect([await minutesFor(sale.agent), await minutesFor(sale.customer)]).toEqual([5, 60]);
});
