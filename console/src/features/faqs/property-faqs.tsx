import { Loaded } from '../../components/states.tsx';
import { useFaqsQuery } from '../../lib/faq-list.ts';
import { FaqManager } from './faq-manager.tsx';

export function PropertyFaqs({ propertyId }: { propertyId: string }) {
  const query = useFaqsQuery(propertyId);
  return (
    <Loaded query={query} failed="faqs.loadFailed">
      {(list) => <FaqManager propertyId={propertyId} list={list} refetch={query.refetch} />}
    </Loaded>
  );
}
