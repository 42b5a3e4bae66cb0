import { configureStore, createListenerMiddleware } from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import { api } from './api.generated';
import { isFailure } from './failure';
import { forgetRefusedRequest } from './forget-refused-request';
import { selectSession, sessionSlice } from './session';

const listener = createListenerMiddleware();

// Nothing that one user loaded may be shown to the next.
listener.startListening({
  predicate: (_action, state, previousState) => {
    const previousUserId = selectSession(previousState).userId;
    return Boolean(previousUserId) && selectSession(state).userId !== previousUserId;
  },
  effect: (_action, { dispatch }) => void dispatch(api.util.resetApiState()),
});

// A refusal can be the first news of a new legal version, which the profile then tells the page.
listener.startListening({
  predicate: ({ payload }) => isFailure(payload) && payload.code === 'legal_acceptance_required',
  effect: (_action, { dispatch }) => void dispatch(api.util.invalidateTags(['account'])),
});

export const store = configureStore({
  reducer: { [api.reducerPath]: api.reducer, session: sessionSlice.reducer },
  middleware: (defaults) =>
    defaults().prepend(listener.middleware, forgetRefusedRequest.middleware).concat(api.middleware),
  devTools: import.meta.env.DEV,
});

export type AppState = ReturnType<typeof store.getState>;
export const useAppDispatch = useDispatch.withTypes<typeof store.dispatch>();
export const useAppSelector = useSelector.withTypes<AppState>();
