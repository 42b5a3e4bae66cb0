export interface DownloadedFile {
  name: string;
  objectUrl: string;
}

/** Long enough for any browser to have started saving the file. */
const KEEP_FILE_MS = 60_000;

async function toFile(response: Response): Promise<DownloadedFile> {
  const disposition = response.headers.get('content-disposition') ?? '';
  const [, name = 'download'] = /filename="(.+)"/.exec(disposition) ?? [];
  return { name, objectUrl: URL.createObjectURL(await response.blob()) };
}

/** The generated client reads every reply as JSON, and a link carries no token. */
export const readAsFile = (response: Response): Promise<unknown> =>
  response.ok ? toFile(response) : response.json();

export function saveFile({ name, objectUrl }: DownloadedFile): void {
  Object.assign(document.createElement('a'), { href: objectUrl, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(objectUrl), KEEP_FILE_MS);
}
