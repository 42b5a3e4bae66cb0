import type { OrderSummary, Page } from '@sanaga/contracts';
import { sleep } from 'k6';
import http from 'k6/http';
import { Client, insist, SITE_URL } from '../api.ts';

const MAX_PAUSE_SECONDS = 1;

const lookAtThePage = (): void => sleep(Math.random() * MAX_PAUSE_SECONDS);

export function browse(): void {
  const { status } = http.get(`${SITE_URL}/`, { responseType: 'none', tags: { name: 'GET /' } });
  insist('the landing page is served', status === 200, status);
  const visitor = new Client();
  visitor.read('/site-content', '/document-types', '/advertised-terms');
  lookAtThePage();
  visitor.read('/shipping-zones', '/auth/options');
}

export function followOrders(customer: Client): void {
  customer.read('/me/profile', '/me/request-counts', '/me/notifications/unread-count');
  const [newest] = customer.call<Page<OrderSummary>>('GET /orders').items;
  lookAtThePage();
  if (newest) customer.call('GET /orders/:id', { id: newest.id });
  customer.read('/me/notifications', '/covered-towns');
}

export function lookForWork(agent: Client): void {
  agent.read('/agent/workload', '/agent/available-jobs', '/agent/credits');
  lookAtThePage();
  agent.read('/agent/jobs', '/agent/earnings');
}

export function watchTheBackOffice(admin: Client): void {
  admin.read('/admin/overview', '/admin/requests');
  lookAtThePage();
  admin.read('/admin/payments', '/admin/deposits', '/admin/users?search=load');
  lookAtThePage();
  admin.read('/admin/analytics');
}
