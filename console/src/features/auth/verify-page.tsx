import { Navigate } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { storage } from '../../lib/storage.ts';
import { useSignInState } from './use-sign-in.ts';
import { Verification } from './verification.tsx';

export default function VerifyPage() {
  const email = useSignInState().email ?? storage.get('userEmail');
  return email ? <Verification email={email} /> : <Navigate to={paths.signup} replace />;
}
