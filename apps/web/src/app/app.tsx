import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router-dom';
import { store } from '../api/store';
import { Appearance } from './appearance';
import { router } from './routes/router';
import { SessionProvider } from './session-provider';

export function App() {
  return (
    <Provider store={store}>
      <Appearance>
        <SessionProvider>
          <RouterProvider router={router} />
        </SessionProvider>
      </Appearance>
    </Provider>
  );
}
