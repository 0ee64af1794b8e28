import { passwordStrength } from '@porchlight/shared/rules/account';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { validNewPassword } from '../lib/field-rules.ts';
import type { CheckedForm } from '../lib/use-checked-form.ts';
import { Field } from './field.tsx';

export interface NewPassword {
  password: string;
  confirmation: string;
}

function StrengthMeter({ password }: { password: string }) {
  const { t } = useTranslation();
  const strength = passwordStrength(password);
  const barColor = strength < 2 ? 'bg-bad' : strength < 3 ? 'bg-accent' : 'bg-good';
  return (
    <div className="flex items-center gap-1.5">
      {[1, 2, 3, 4].map((step) => (
        <span
          key={step}
          className={`h-1.5 flex-1 rounded-full ${step <= strength ? barColor : 'bg-line'}`}
        />
      ))}
      <span className="w-24 text-right">{t(`password.strength.${strength}`)}</span>
    </div>
  );
}

/** A password with its strength meter, and its confirmation. */
export function NewPasswordFields<Values extends NewPassword>({
  form: parentForm,
  label,
}: {
  form: CheckedForm<Values>;
  label: string;
}) {
  const { t } = useTranslation();
  // react-hook-form's path types cannot see that `Values` has these two fields.
  const form = parentForm as unknown as CheckedForm<NewPassword>;
  const password = form.watch('password');
  const shared = { type: 'password', autoComplete: 'new-password', maxLength: LIMITS.passwordMax };
  return (
    <>
      <Field
        {...shared}
        label={label}
        hint={password ? <StrengthMeter password={password} /> : t('password.hint')}
        {...form.field('password', validNewPassword)}
      />
      <Field
        {...shared}
        label={t('password.confirm')}
        {...form.field(
          'confirmation',
          (value, values) => value === values.password || t('validation.passwordMismatch'),
        )}
      />
    </>
  );
}
