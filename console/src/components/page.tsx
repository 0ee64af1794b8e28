import { type ReactNode, useEffect } from 'react';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Porchlight`;
  }, [title]);
}

interface Heading {
  title: string;
  lead?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, action, children }: Heading) {
  useTitle(title);
  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 gap-6 px-4 py-6 md:px-8 md:py-10">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <h1 className="text-2xl font-bold tracking-tight md:text-3xl">{title}</h1>
          {lead && <p className="mt-1 text-soft">{lead}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, action, children }: Omit<Heading, 'lead'>) {
  return (
    <section className="grid min-w-0 grid-cols-1 content-start gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h2 className="text-lg font-semibold">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}
