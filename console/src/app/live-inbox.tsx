import { follow } from '@porchlight/shared/follow';
import { useEffect } from 'react';
import { useDispatch } from 'react-redux';
import { api, client } from '../lib/api.ts';
import { renewSubscription } from '../lib/push.ts';

/** Refreshes whatever shows the inbox when the server signals.  */
export function LiveInbox() {
  const dispatch = useDispatch();

  useEffect(() => {
    // The alerts screen shows whether this device is subscribed.
    renewSubscription().catch(() => {});
    return follow(
      document,
      (signal) => client.send('GET /api/inbox/events', { signal }),
      () => dispatch(api.util.invalidateTags(['Inbox'])),
    );
  }, [dispatch]);

  return null;
}
