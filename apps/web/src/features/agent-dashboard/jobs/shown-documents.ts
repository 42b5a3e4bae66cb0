import type { Job } from '../../../api/api.generated';
import type { ShownDocument } from '../document-summary';

/** Every document of a job, with what more its agent may still read of it. */
export const shownDocumentsOf = ({ documents, requests }: Job): ShownDocument[] =>
  documents.map((document) => ({ ...document, ...requests.find(({ id }) => id === document.id) }));

/** An ending without a release closes a request to its agent at once, and a release in 30 days. */
export const canRead = ({ id }: { id: string }, { requests }: Job): boolean =>
  requests.some((request) => request.id === id);
