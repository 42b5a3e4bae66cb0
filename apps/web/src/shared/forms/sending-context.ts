import { createContext } from 'react';

/** True while the form around is being sent. A file that was chosen then would be left behind. */
export const SendingContext = createContext(false);
