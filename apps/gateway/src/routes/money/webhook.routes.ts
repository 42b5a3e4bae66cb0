import { Body, Headers, Param, RawBody } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Field, receiveMobileMoneyHint, receiveStripeEvent } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { STRIPE_WEBHOOK_PATH } from '../../http/json-body.js';
import { Route, Routes } from '../../http/route.js';

const OK = { status: 200 };

class MtnCallback {
  @Field.Text() token!: string;
}

class OrangeNotification {
  @Field.Text() notif_token!: string;
}

/** Payment providers call these. They are no part of the API that clients use. */
@Routes()
@ApiExcludeController()
export class WebhookRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('POST', STRIPE_WEBHOOK_PATH, receiveStripeEvent, OK)
  stripe(@RawBody() body?: Buffer, @Headers('stripe-signature') signature?: string) {
    const rawBody = body?.toString() ?? '';
    return this.bus.call(receiveStripeEvent, { rawBody, signature: signature ?? '' });
  }

  @Route('POST', 'webhooks/orange', receiveMobileMoneyHint, OK)
  orange(@Body() { notif_token: token }: OrangeNotification) {
    return this.bus.call(receiveMobileMoneyHint, { token });
  }

  @Route('POST', 'webhooks/mtn/:token', receiveMobileMoneyHint, OK)
  mtn(@Param() { token }: MtnCallback) {
    return this.bus.call(receiveMobileMoneyHint, { token });
  }

  /** MTN uses either verb. */
  @Route('PUT', 'webhooks/mtn/:token', receiveMobileMoneyHint, OK)
  mtnByPut(@Param() callback: MtnCallback) {
    return this.mtn(callback);
  }
}
