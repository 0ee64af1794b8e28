import type { Language } from '@porchlight/shared/i18n/languages';
import type { ComponentType } from 'preact';
import type { Conversation } from '../chat/conversation.ts';
import type { Part } from '../chat/lazy-part.tsx';
import type { View } from '../chat/view.ts';
import type { Bridge } from '../embed/bridge.ts';
import { adoptStyles } from './adopt-styles.ts';
import { type Texts, textsOf } from './texts.ts';

export type Catalogues<Key extends string> = Record<
  Language,
  () => Promise<{ default: Record<Key, string> }>
>;

/** What a lazily loaded part is handed: the chat, and texts of its own. */
export interface PartView<Key extends string> {
  bridge: Bridge;
  chat: Conversation;
  t: Texts<Key>;
  /** As the chat handed it over, for showing one of the chat's other parts. */
  outer: View;
}

/** Makes the parts that share one catalogue and one style sheet. */
export function partMaker<Key extends string>(catalogues: Catalogues<Key>, css: string) {
  const styled = new WeakSet<Node>();
  return <Props,>(Component: ComponentType<PartView<Key> & Props>): Part<Props> =>
    async (slot, language) => {
      const t = textsOf((await catalogues[language]()).default, language);
      if (slot?.isConnected && !styled.has(slot.getRootNode())) {
        styled.add(slot.getRootNode());
        adoptStyles(slot, css);
      }
      return (props) => <Component {...props} t={t} outer={props} />;
    };
}
