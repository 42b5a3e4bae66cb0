import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router-dom';
import { store } from '../api/store';
import { router } from './routes/router';

export function App() {
  return (
    <Provider store={store}>
      <RouterProvider router={router} />
    </Provider>
  );
}
