import { t } from 'i18next';
import { useEffect, useEffectEvent, useState } from 'react';
import { type DefaultValues, type FieldValues, get, type Path } from 'react-hook-form';
import { keepDraft, keptDraft } from './drafts.ts';
import { explain } from './explain.ts';
import type { TextKey } from './i18n.ts';
import { type Clashes, isSameValue, mergeFields } from './merge-fields.ts';
import { useCheckedForm } from './use-checked-form.ts';

/** With neither, it is no longer there. */
type Read<Stored> = { data?: Stored; error?: unknown };

interface Options<Stored, Values> {
  /** As it was last read. Undefined while it is being added. */
  stored: Stored | undefined;
  toValues: (stored: Stored | undefined) => Values;
  reread: (stored: Stored) => Promise<Read<Stored>>;
  /** What to say when a save fails with no cause to name. */
  failed?: TextKey;
  /** If it was deleted meanwhile, a second save goes ahead with no `current`. */
  mayAddAgain?: boolean;
  /** The name under which unsaved changes are kept, if they are. */
  keptAs?: string;
}

interface Edit<Stored, Values> {
  values: Values;
  /** Those of them that differ from `current`. */
  changes: Partial<Values>;
  current: Stored | undefined;
}

export type EditForm<Stored, Values extends FieldValues> = ReturnType<
  typeof useEditForm<Stored, Values>
>;

/**
 * A form for something that others may be editing too. A save reads it again, and keeps what they
 * changed. Where both changed one field, their value is shown, and a second save replaces it.
 */
export function useEditForm<Stored, Values extends FieldValues>({
  stored,
  toValues,
  reread,
  failed = 'errors.SERVER_ERROR',
  mayAddAgain,
  keptAs,
}: Options<Stored, Values>) {
  const fresh = toValues(stored);
  const [kept] = useState(() =>
    keptAs ? keptDraft<{ base: Values; values: Values }>(keptAs) : {},
  );
  const [base, setBase] = useState(kept.base ?? fresh);
  const [isKnownGone, setKnownGone] = useState(false);
  const [clashes, setClashes] = useState<Clashes>({});
  const form = useCheckedForm<Values>((kept.values ?? fresh) as DefaultValues<Values>);
  const typed = form.watch();
  const isEdited = (name?: Path<Values>) =>
    name ? !isSameValue(get(typed, name), get(base, name)) : !isSameValue(typed, base);
  const fail = (message: string) => form.setError('root', { message });

  const differences = (values: Values, from: Values) =>
    Object.entries(values).filter(([name, value]) => !isSameValue(value, from[name]));

  function rebase(theirs: Values, merged: Values): void {
    setBase(theirs);
    for (const [name, value] of differences(merged, form.getValues()))
      form.setValue(name as Path<Values>, value);
  }

  // Fields follow the server while the form is open. A clash waits for the save, where it is seen.
  const follow = useEffectEvent((json: string) => {
    const theirs: Values = JSON.parse(json);
    const { merged, clashes } = mergeFields(base, form.getValues(), theirs);
    if (Object.keys(clashes).length === 0) rebase(theirs, merged);
  });
  const freshJson = JSON.stringify(fresh);
  useEffect(() => follow(freshJson), [freshJson]);

  useEffect(() => {
    if (keptAs) keepDraft(keptAs, isEdited() ? { base, values: typed } : undefined);
  });

  return {
    ...form,
    isEdited,
    field: ((name, validate) => ({
      ...form.field(name, validate),
      theirs: name in clashes ? String(clashes[name]) : undefined,
    })) as typeof form.field,

    /** Drops what was typed, and starts from this. */
    restart(from = stored): void {
      setBase(toValues(from));
      setClashes({});
      form.reset(toValues(from));
    },

    /** The submit handler. `write` returns the error, or the message, that kept it from saving. */
    handleSave: (write: (edit: Edit<Stored, Values>) => Promise<unknown>) =>
      form.handleSubmit(async () => {
        const { data: current, error } = stored ? await reread(stored) : ({} as Read<Stored>);
        if (error) return fail(explain(error, failed));
        if (stored && !current && !isKnownGone) {
          setKnownGone(Boolean(mayAddAgain));
          return fail(t(mayAddAgain ? 'clash.deleted' : 'errors.NOT_FOUND'));
        }
        const theirs = current ? toValues(current) : base;
        const { merged: values, clashes } = mergeFields(base, form.getValues(), theirs);
        rebase(theirs, values);
        setClashes(clashes);
        if (Object.keys(clashes).length > 0) return fail(t('clash.form'));
        const changes = Object.fromEntries(differences(values, theirs)) as Partial<Values>;
        const problem = await write({ values, changes, current });
        if (problem) fail(typeof problem === 'string' ? problem : explain(problem, failed));
      }),
  };
}

/** The result of a read, narrowed to the one thing that a form edits. */
export async function picked<All, One>(
  reading: Promise<{ data: All } | { error: unknown }>,
  pick: (all: All) => One | undefined,
): Promise<Read<One>> {
  const result = await reading;
  return 'data' in result ? { data: pick(result.data) } : result;
}
