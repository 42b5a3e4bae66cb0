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
import { ZipFile } from 'yazl';
import { READ_ME } from './read-me.js';

/** Records, by the path of their JSON file without its extension. */
type Sections = Map<string, object[]>;

const isFile = (record: object): record is ExportedFile => 'storageKey' in record;

/** Two files may share a name, and Windows refuses some characters in one. */
const nameInArchive = ({ id, fileName }: ExportedFile): string =>
  `${id}/${fileName.replace(/[<>:"/\\|?*]/g, '_')}`;

/** Everything that the services hold of the caller, as one ZIP file that is stored nowhere. */
@Injectable()
export class DataArchive {
  constructor(
    private readonly bus: Bus,
    private readonly store: ObjectStore,
  ) {}

  /**
   * Every record is read before the first byte is sent, so a service that is down is answered as a
   * problem. A file that cannot be read breaks the connection: half an archive passes for none.
   */
  async open(): Promise<Readable> {
    const sections = await this.gather();
    const zip = new ZipFile();
    const archive = zip.outputStream as Readable;
    zip.on('error', (error: Error) => {
      log.error({ err: error }, 'A data export broke off');
      archive.destroy(error);
    });

    zip.addBuffer(Buffer.from(READ_ME), 'README.txt');
    for (const [path, records] of sections) {
      const listed = records.map((record) =>
        isFile(record) ? this.enclose(zip, path, record) : record,
      );
      zip.addBuffer(Buffer.from(JSON.stringify(listed, null, 2)), `${path}.json`);
    }
    zip.end();
    return archive;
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

  /** A file is read only when its turn comes. Returns its record, which says where it is. */
  private enclose(zip: ZipFile, folder: string, file: ExportedFile): object {
    const { storageKey, ...record } = file;
    const path = `${folder}/${nameInArchive(file)}`;
    zip.addReadStreamLazy(path, { compress: false }, (provide) => {
      this.store.read(storageKey).then(
        (content) => provide(null, Readable.from(content)),
        (error: unknown) => zip.emit('error', error),
      );
    });
    return { ...record, path };
  }
}
