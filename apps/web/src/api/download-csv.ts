import type { Language } from '@sanaga/domain';
import { baseApi } from './base-api';
import { readAsFile, type DownloadedFile } from './download';

export interface CsvRequest {
  /** The sheet's name: `users` is `GET /admin/exports/users`. */
  sheet: string;
  /** The same query as the list on screen. */
  filters: object;
  language: Language;
}

const TIMEOUT_MS = 5 * 60_000;

export const { downloadCsv } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    downloadCsv: build.mutation<DownloadedFile, CsvRequest>({
      query: ({ sheet, filters, language }) => ({
        url: `/api/v1/admin/exports/${sheet}`,
        params: { ...filters, language, wording: 'words' },
        timeout: TIMEOUT_MS,
        responseHandler: readAsFile,
      }),
    }),
  }),
}).endpoints;
