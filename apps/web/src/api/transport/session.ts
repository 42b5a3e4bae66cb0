import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { CallFailure } from './call';

export interface SignIn {
  accessToken: string;
  user: { id: string };
}

interface SessionState {
  /** Undefined until the server has said whether the cookie holds a sign-in. */
  userId?: string | null;
  /** Never written to storage, where any script could read it. */
  accessToken?: string;
  /** The password or Google has vouched for someone, and a code must follow. */
  awaitsSecondFactor?: boolean;
  /** The user has signed out, and a fresh page follows once the server knows. */
  isLeaving?: boolean;
  /** Why the sign-in could not be restored from the cookie. */
  failure?: CallFailure;
}

const initialState: SessionState = {};

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    signedIn: (_, { payload }: PayloadAction<SignIn>) => ({
      userId: payload.user.id,
      accessToken: payload.accessToken,
    }),
    signedOut: () => ({ userId: null }),
    signOutBegan: () => ({ userId: null, isLeaving: true }),
    secondFactorAsked: () => ({ userId: null, awaitsSecondFactor: true }),
    restoreFailed: (_, { payload }: PayloadAction<CallFailure>) => ({ failure: payload }),
  },
});

export const { signedIn, signedOut, signOutBegan, secondFactorAsked, restoreFailed } =
  sessionSlice.actions;

export const selectSession = (state: unknown): SessionState =>
  (state as { session: SessionState }).session;
