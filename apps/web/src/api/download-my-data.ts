import type { Reauthentication } from './api.generated';
import { baseApi } from './base-api';
import { readAsFile, type DownloadedFile } from './download';

/** Long enough for many scans on a poor mobile connection. */
const TIMEOUT_MS = 60 * 60_000;

export const { downloadMyData } = baseApi.injectEndpoints({
  endpoints: (build) => ({
    downloadMyData: build.mutation<DownloadedFile, { reauthentication: Reauthentication }>({
      query: ({ reauthentication }) => ({
        url: '/api/v1/me/data-export',
        method: 'POST',
        body: reauthentication,
        timeout: TIMEOUT_MS,
        responseHandler: readAsFile,
      }),
    }),
  }),
}).endpoints;
