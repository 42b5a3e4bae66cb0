import { Controller } from '@nestjs/common';
import { confirmOwner, type Actor, type Reauthentication } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { OwnerCheck } from './owner-check.js';

@Controller()
export class ConfirmOwner {
  constructor(private readonly ownerCheck: OwnerCheck) {}

  @Handles(confirmOwner)
  confirm(proof: Reauthentication, actor: Actor): Promise<null> {
    return this.ownerCheck.confirmThen(actor, proof, () => Promise.resolve(null));
  }
}
