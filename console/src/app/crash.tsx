import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../components/button.tsx';

/** It carries its English with it, since missing texts are one of the things that bring it up. */
export function Crash() {
  const { t } = useTranslation(undefined, { useSuspense: false });
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 p-6 text-center">
      <h1 className="text-2xl font-bold">{t('crash.title', 'Unexpected Application Error!')}</h1>
      <p className="text-soft">
        {t('crash.text', 'Your data is safe. Reloading the page usually helps.')}
      </p>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('crash.reload', 'Reload')}
      </Button>
    </main>
  );
}

export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    return this.state.hasCrashed ? <Crash /> : this.props.children;
  }
}
