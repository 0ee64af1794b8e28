import { EMAIL_SHAPE, USERNAME_SHAPE } from '@porchlight/shared/rules/account';
import { plainBookingCode } from '@porchlight/shared/rules/booking-code';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { t } from 'i18next';

/** Rules for react-hook-form. Each returns the message for a bad value. */

export const required = (value: string) => value.trim() !== '' || t('validation.required');

export function validUsername(typed: string): true | string {
  const value = typed.trim();
  if (!value) return t('validation.usernameRequired');
  if (value.length < LIMITS.usernameMin) return t('validation.usernameLength');
  return USERNAME_SHAPE.test(value) || t('validation.usernameShape');
}

export function validEmail(typed: string): true | string {
  if (!typed.trim()) return t('validation.emailRequired');
  return EMAIL_SHAPE.test(typed.trim()) || t('validation.emailInvalid');
}

export const anyPassword = (value: string) => value !== '' || t('validation.passwordRequired');

export function validNewPassword(value: string): true | string {
  if (!value) return t('validation.passwordRequired');
  return value.length >= LIMITS.passwordMin || t('validation.passwordLength');
}

export const validLink = (typed: string) =>
  /^https?:\/\/[^\s/]+\S*$/i.test(typed.trim()) || t('validation.link');

export const validCount = (typed: string, max: number) =>
  (/^\d+$/.test(typed) && Number(typed) <= max) || t('validation.numeric', { max });

export function validBookingCode(typed: string): true | string {
  const min = LIMITS.bookingCodeMin;
  return (
    !typed.trim() || plainBookingCode(typed).length >= min || t('validation.bookingCode', { min })
  );
}
