import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Session } from './api.generated';
import type { Failure } from './failure';

interface SessionState {
  /** Undefined until the server has said whether the cookie holds a sign-in. */
  userId?: string | null;
  /** Never written to storage, where any script could read it. */
  accessToken?: string;
  /** The password or Google has vouched for someone, and a code must follow. */
  awaitsSecondFactor?: boolean;
  /** The user has signed out, and a fresh page follows once the server knows. */
  isLeaving?: boolean;
  /** Why the server could not say. */
  failure?: Failure;
}

const initialState: SessionState = {};

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    signedIn: (_, { payload }: PayloadAction<Session>) => ({
      userId: payload.user.id,
      accessToken: payload.accessToken,
    }),
    signedOut: () => ({ userId: null }),
    signOutBegan: () => ({ userId: null, isLeaving: true }),
    secondFactorAsked: () => ({ userId: null, awaitsSecondFactor: true }),
    restoreFailed: (_, { payload }: PayloadAction<Failure>) => ({ failure: payload }),
  },
});

export const { signedIn, signedOut, signOutBegan, secondFactorAsked, restoreFailed } =
  sessionSlice.actions;

export const selectSession = (state: unknown): SessionState =>
  (state as { session: SessionState }).session;
