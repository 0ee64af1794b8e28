import { ChatElement } from './chat-element.ts';

if (!customElements.get('porchlight-chat')) customElements.define('porchlight-chat', ChatElement);
