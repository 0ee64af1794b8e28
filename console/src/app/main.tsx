import { configureStore } from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { api } from '../lib/api.ts';
import { startI18n } from '../lib/i18n.ts';
import { onSessionChange } from '../lib/session.ts';
import { Crash, CrashBoundary } from './crash.tsx';
import { Screens } from './screens.tsx';
import './theme.css';

const store = configureStore({
  reducer: { [api.reducerPath]: api.reducer },
  middleware: (defaults) => defaults().concat(api.middleware),
});
setupListeners(store.dispatch);
// One person's data must never show in the next one's session.
onSessionChange(() => store.dispatch(api.util.resetApiState()));

const hasTexts = await startI18n();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <CrashBoundary>
      <Provider store={store}>
        {/* The data router would add 17 KB to the login page, for loaders that we do not use. */}
        <BrowserRouter>{hasTexts ? <Screens /> : <Crash />}</BrowserRouter>
      </Provider>
    </CrashBoundary>
  </StrictMode>,
);
