import { configureStore, createListenerMiddleware } from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import { api } from './api.generated';
import { toFailure } from './failure';
import { selectSession, sessionSlice } from './transport/session';

type ApiState = Record<typeof api.reducerPath, ReturnType<typeof api.reducer>>;

const listener = createListenerMiddleware<ApiState>();

// Nothing that one user loaded may be shown to the next.
listener.startListening({
  predicate: (_action, state, previousState) => {
    const previousUserId = selectSession(previousState).userId;
    return Boolean(previousUserId) && selectSession(state).userId !== previousUserId;
  },
  effect: (_action, { dispatch }) => void dispatch(api.util.resetApiState()),
});

// This refusal means a new legal version. Reloading the profile makes the page ask for consent.
listener.startListening({
  predicate: ({ payload }) => toFailure(payload).code === 'legal_acceptance_required',
  effect: (_action, { dispatch }) => void dispatch(api.util.invalidateTags(['account'])),
});

// Drop a request that the user may no longer read, or its cached copy would show again offline.
listener.startListening({
  matcher: api.endpoints.getRequest.matchRejected,
  effect: ({ payload, meta }, { dispatch }) => {
    if (toFailure(payload).status !== 404) return;
    dispatch(
      api.util.patchQueryData('getRequest', meta.arg.originalArgs, [
        { op: 'replace', path: [], value: undefined },
      ]),
    );
  },
});

export const store = configureStore({
  reducer: { [api.reducerPath]: api.reducer, session: sessionSlice.reducer },
  middleware: (defaults) => defaults().prepend(listener.middleware).concat(api.middleware),
  devTools: import.meta.env.DEV,
});

export type AppState = ReturnType<typeof store.getState>;
export const useAppDispatch = useDispatch.withTypes<typeof store.dispatch>();
export const useAppSelector = useSelector.withTypes<AppState>();
