import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import {
  DATA_EXPORTS,
  type ExportedFile,
  type ExportPage,
  type ExportPosition,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { log } from '@sanaga/service-kit';
import { ObjectStore } from '@sanaga/storage';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { READ_ME } from './read-me.js';

/** Records, by the path of their JSON file without its extension. */
type Sections = Map<string, object[]>;

const isFile = (record: object): record is ExportedFile => 'storageKey' in record;

/** Two files may share a name, and Windows refuses some characters in one. */
const pathOf = (folder: string, { id, fileName }: ExportedFile): string =>
  `${folder}/${id}/${fileName.replace(/[<>:"/\\|?*]/g, '_')}`;

/** A file's record says where the file is in the archive, not in the storage. */
function listed(folder: string, record: object): object {
  if (!isFile(record)) return record;
  const { storageKey, ...file } = record;
  return { ...file, path: pathOf(folder, record) };
}

/** Everything that the services hold of the caller, as one ZIP file that is stored nowhere. */
@Injectable()
export class DataArchive {
  constructor(
    private readonly bus: Bus,
    private readonly store: ObjectStore,
  ) {}

  /**
   * Every record is read before the first byte is sent, so a service that is down is answered as a
   * problem. A file that cannot be read breaks the connection, so the download fails visibly.
   */
  async open(): Promise<Readable> {
    const archive = Readable.from(this.zip(await this.gather()), { objectMode: false });
    return archive.on('error', (err) => log.error({ err }, 'A data export broke off'));
  }

  private async gather(): Promise<Sections> {
    const sections: Sections = new Map();
    for (const [folder, call] of Object.entries(DATA_EXPORTS)) {
      let position: ExportPosition | null = { section: 0 };
      while (position) {
        const page: ExportPage = await this.bus.call(call, position);
        const path = `${folder}/${page.section}`;
        if (page.records.length > 0)
          sections.set(path, [...(sections.get(path) ?? []), ...page.records]);
        position = page.next;
      }
    }
    return sections;
  }

  /** Reads each file only when the client has taken the one before, to bound the memory used. */
  private async *zip(sections: Sections): AsyncGenerator<Uint8Array> {
    const written: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      written.push(chunk);
    });
    const add = (entry: ZipDeflate | ZipPassThrough, content: Buffer) => {
      zip.add(entry);
      entry.push(content, true);
      return written.splice(0);
    };

    yield* add(new ZipDeflate('README.txt'), Buffer.from(READ_ME));
    for (const [path, records] of sections) {
      const list = records.map((record) => listed(path, record));
      yield* add(new ZipDeflate(`${path}.json`), Buffer.from(JSON.stringify(list, null, 2)));
      for (const file of records.filter(isFile)) {
        yield* add(new ZipPassThrough(pathOf(path, file)), await this.store.read(file.storageKey));
      }
    }
    zip.end();
    yield* written;
  }
}
