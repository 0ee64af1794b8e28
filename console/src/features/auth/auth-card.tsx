import type { ReactNode } from 'react';
import { LanguageSelect } from '../../components/language-select.tsx';
import { Logo } from '../../components/logo.tsx';
import { useTitle } from '../../components/page.tsx';

interface Props {
  title: string;
  lead: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthCard({ title, lead, footer, children }: Props) {
  useTitle(title);
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex items-center justify-between p-4 md:px-8">
        <Logo />
        <LanguageSelect />
      </header>
      <main className="m-auto grid w-full max-w-md grid-cols-1 gap-5 px-4 pb-20">
        <div className="card grid grid-cols-1 gap-5 p-5 shadow-[0_-30px_90px_-30px] shadow-accent/40 sm:p-8">
          <div>
            <h1 className="text-2xl font-bold tracking-tight">{title}</h1>
            <p className="mt-1 text-soft">{lead}</p>
          </div>
          {children}
        </div>
        {footer && <p className="text-center text-sm text-soft">{footer}</p>}
      </main>
    </div>
  );
}
