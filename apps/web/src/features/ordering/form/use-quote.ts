import { quoteFor, zoneFor } from '@sanaga/domain';
import { Form } from 'antd';
import { useState } from 'react';
import { useListShippingZonesQuery, type DocumentType } from '../../../api/api.generated';
import { serverNow } from '../../../api/transport/server-clock';

/** The price and delays of the order as it now stands, by the server's own rules. */
export function useQuote(type: DocumentType) {
  const [now] = useState(serverNow);
  const { data: zones } = useListShippingZonesQuery();
  const country = Form.useWatch<string | undefined>(['shippingAddress', 'country']);
  const express = Form.useWatch<boolean | undefined>('express') ?? false;
  const zone = country ? zoneFor(zones?.items ?? [], country) : undefined;
  const { processingDays, ...prices } = quoteFor(type, zone ?? { priceCents: 0 }, express);
  return {
    now,
    express,
    hasZone: zone !== undefined,
    prices: zone ? prices : { priceCents: prices.priceCents, expressCents: prices.expressCents },
    delays: { processingDays, transitDays: zone?.transitDays ?? 0 },
  };
}
