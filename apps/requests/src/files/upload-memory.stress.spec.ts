import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { Readable } from 'node:stream';
import { BYTES_PER_MB } from '@sanaga/domain';
import { fileForm, newCustomer, stack, tally, upload } from '@sanaga/testing';

/** The most memory that the process has ever held. Each log line carries its pid. */
function peakMb(name) {
  const pid = [...stack.logs(name).matchAll(/"pid":(\d+)/g)].at(-1)?.[1];
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** Streams a file without stating its length, until the gateway answers or hangs up. */
function streamFile(gatewayUrl, user, sizeMb) {
  const megabyte = Buffer.alloc(BYTES_PER_MB);
  const body = Readable.from([
    '--cut\r\nContent-Disposition: form-data; name="file"; filename="huge.pdf"\r\n\r\n',
    ...Array.from({ length: sizeMb }, () => megabyte),
    '\r\n--cut--\r\n',
  ]);
  const headers = {
    authorization: `Bearer ${user.accessToken}`,
    'content-type': 'multipart/form-data; boundary=cut',
  };
  return new Promise((resolve, reject) => {
    const call = httpRequest(`${gatewayUrl}/api/v1/request-files`, { method: 'POST', headers });
    call.on('error', reject).on('response', ({ statusCode }) => {
      resolve(statusCode);
      call.destroy();
    });
    body.pipe(call);
  });
}

test('200-megapixel images are refused without the memory that decoding one takes', async () => {
  // Earlier tests have raised the peak of the running process.
  await stack.stop('requests');
  await stack.start('requests');
  const customer = await newCustomer();
  await upload(customer, 'phone-rotated.jpg');
  const before = peakMb('requests');

  const answers = await Promise.all(
    Array.from({ length: 5 }, () =>
      customer.send('POST /request-files', fileForm('200-megapixels.png')),
    ),
  );

  expect(tally(answers)).toEqual({ validation_failed: 5 });
  expect(peakMb('requests') - before).toBeLessThan(25);
});

test('a 500 MB body is refused without the gateway holding it', async () => {
  const gateway = await stack.startReplica('gateway');
  try {
    const customer = await newCustomer();
    const before = peakMb(gateway.name);

    expect(await streamFile(gateway.url, customer, 500)).toBe(413);

    expect(peakMb(gateway.name) - before).toBeLessThan(100);
  } finally {
    await gateway.stop();
  }
});
