import { createListenerMiddleware } from '@reduxjs/toolkit';
import { api } from './api.generated';
import { isFailure } from './failure';

type ApiState = Record<typeof api.reducerPath, ReturnType<typeof api.reducer>>;

/** A query keeps its last data through a failure, which would show again once the signal is lost. */
export const forgetRefusedRequest = createListenerMiddleware<ApiState>();

forgetRefusedRequest.startListening({
  matcher: api.endpoints.getRequest.matchRejected,
  effect: ({ payload, meta }, { dispatch }) => {
    if (!isFailure(payload) || payload.status !== 404) return;
    dispatch(
      api.util.patchQueryData('getRequest', meta.arg.originalArgs, [
        { op: 'replace', path: [], value: undefined },
      ]),
    );
  },
});
