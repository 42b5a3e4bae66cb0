import type { Party, RequestDetails } from '../../api/api.generated';

export interface RequestProps {
  request: RequestDetails;
}

export interface ReadRequestProps extends RequestProps {
  reader: Party;
}
