import { Clock } from '@sanaga/service-kit';

// `Date.now` moves with the business clock, because it decides whether a token has expired.
// `new Date()` stays real, because the storage refuses a call that is signed with another time.
const offsetMs = Number(new URL(import.meta.url).searchParams.get('offsetMs'));
const realNow = Date.now;
Date.now = () => realNow() + offsetMs;
Clock.prototype.now = () => new Date(Date.now());
