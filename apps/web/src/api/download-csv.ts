import type { Language } from '@sanaga/domain';
import { baseApi } from './base-api';

export interface CsvRequest {
  /** The sheet's name: `users` is `GET /admin/exports/users`. */
  sheet: string;
  /** The same query as the list on screen. */
  filters: object;
  language: Language;
}

interface DownloadedFile {
  name: string;
  objectUrl: string;
}

const TIMEOUT_MS = 5 * 60_000;

async function toFile(response: Response): Promise<DownloadedFile> {
  const disposition = response.headers.get('content-disposition') ?? '';
  const [, name = 'export.csv'] = /filename="(.+)"/.exec(disposition) ?? [];
  return { name, objectUrl: URL.createObjectURL(await response.blob()) };
}

/** Written by hand: the generated client reads every reply as JSON, and a link carries no token. */
export const { downloadCsv } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    downloadCsv: build.mutation<DownloadedFile, CsvRequest>({
      query: ({ sheet, filters, language }) => ({
        url: `/api/v1/admin/exports/${sheet}`,
        params: { ...filters, language },
        timeout: TIMEOUT_MS,
        responseHandler: (response) => (response.ok ? toFile(response) : response.json()),
      }),
    }),
  }),
}).endpoints;
