import { LANGUAGES, type Language } from '@sanaga/domain';
import { defineCall, nothing } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { ById, pageOf, PageQuery } from '../protocol/page.js';

export class InboxEntry {
  @Field.Id() id!: string;
  @Field.Text() title!: string;
  @Field.Text({ max: 2000 }) body!: string;
  @Field.Text({ description: 'The page of the site that it is about' }) path!: string;
  @Field.Flag() isRead!: boolean;
  @Field.Instant() createdAt!: string;
}

export class InboxQuery extends PageQuery {
  @Field.OneOf(LANGUAGES, { optional: true, description: "By default, the account's" })
  language?: Language;
}

export class UnreadCount {
  @Field.Whole() count!: number;
}

export const listNotifications = defineCall({
  subject: 'notifications.list-notifications',
  access: 'signed-in',
  input: InboxQuery,
  reply: pageOf(InboxEntry),
});

export const countUnreadNotifications = defineCall({
  subject: 'notifications.count-unread-notifications',
  access: 'signed-in',
  input: nothing,
  reply: UnreadCount,
});

export const markNotificationRead = defineCall({
  subject: 'notifications.mark-notification-read',
  access: 'signed-in',
  input: ById,
  reply: nothing,
});

export const markAllNotificationsRead = defineCall({
  subject: 'notifications.mark-all-notifications-read',
  access: 'signed-in',
  input: nothing,
  reply: nothing,
});
