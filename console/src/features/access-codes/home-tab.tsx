import { useHome } from '../../lib/chosen-home.ts';
import { PropertyCodes } from './property-codes.tsx';

export default function HomeCodes() {
  return <PropertyCodes property={useHome()} />;
}
