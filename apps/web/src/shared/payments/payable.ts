import type { LinkPayment, NewPayment } from '../../api/api.generated';
import type { Mutation } from '../actions/use-action';

type StartedPayment = Pick<LinkPayment, 'id' | 'redirectUrl'>;

/** An order, a supplement or a payment link, and the call that pays it. */
export interface Payable<Target> {
  /** Tells its half-filled form from the others. */
  name: string;
  /** What the screen shows. The server refuses to charge any other amount. */
  amountCents: number;
  target: Target;
  endpoint: Mutation<NoInfer<Target> & { newPayment: NewPayment }, StartedPayment>;
  onStarted?: (payment: StartedPayment) => void;
}
