import { Body, Param } from '@nestjs/common';
import {
  ById,
  confirmSecondFactor,
  enrolSecondFactor,
  listSecondFactors,
  NewSecondFactor,
  Reauthentication,
  removeSecondFactor,
  replaceRecoveryCodes,
  resendEnrolmentCode,
  TypedCode,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { ChangesOwnRights } from '../access/changes-own-rights.js';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('account')
export class SecondFactorRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'me/second-factors', listSecondFactors)
  listSecondFactors() {
    return this.bus.call(listSecondFactors, null);
  }

  @Route('POST', 'me/second-factors', enrolSecondFactor, CREATED)
  enrolSecondFactor(@Body() body: NewSecondFactor) {
    return this.bus.call(enrolSecondFactor, body);
  }

  @Route('POST', 'me/second-factors/:id/send-code', resendEnrolmentCode)
  resendEnrolmentCode(@Param() { id }: ById) {
    return this.bus.call(resendEnrolmentCode, { id });
  }

  @Route('POST', 'me/second-factors/:id/confirm', confirmSecondFactor)
  @ChangesOwnRights()
  confirmSecondFactor(@Param() { id }: ById, @Body() body: TypedCode) {
    return this.bus.call(confirmSecondFactor, { ...body, id });
  }

  @Route('POST', 'me/second-factors/:id/remove', removeSecondFactor)
  @ChangesOwnRights()
  removeSecondFactor(@Param() { id }: ById, @Body() body: Reauthentication) {
    return this.bus.call(removeSecondFactor, { ...body, id });
  }

  @Route('POST', 'me/recovery-codes', replaceRecoveryCodes)
  replaceRecoveryCodes(@Body() body: Reauthentication) {
    return this.bus.call(replaceRecoveryCodes, body);
  }
}
