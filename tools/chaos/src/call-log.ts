export interface LoggedCall {
  /** The fault under way when the call began. */
  fault: string;
  route: string;
  /** 0 if the connection broke. */
  status: number;
  durationMs: number;
}

export const isOk = (status: number): boolean => status >= 200 && status < 300;

/** Every attempt of every caller. */
export class CallLog {
  fault = 'none';
  readonly calls: LoggedCall[] = [];

  /** Returns nothing if the connection broke. */
  async record<Answer extends { status: number }>(
    route: string,
    attempt: () => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const [fault, startedAtMs] = [this.fault, performance.now()];
    const answer = await attempt().catch(() => undefined);
    const durationMs = Math.round(performance.now() - startedAtMs);
    this.calls.push({ fault, route, status: answer?.status ?? 0, durationMs });
    return answer;
  }

  during(fault: string): LoggedCall[] {
    return this.calls.filter((call) => call.fault === fault);
  }
}

export const failedOf = (calls: LoggedCall[]): LoggedCall[] =>
  calls.filter(({ status }) => !isOk(status));

export const slowestMsOf = (calls: LoggedCall[]): number =>
  calls.reduce((slowest, { durationMs }) => Math.max(slowest, durationMs), 0);
