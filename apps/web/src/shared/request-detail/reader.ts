import type { RequestDetails } from '../../api/api.generated';

export type Reader = 'customer' | 'agent' | 'admin';

export interface RequestProps {
  request: RequestDetails;
}

export interface ReadRequestProps extends RequestProps {
  reader: Reader;
}
