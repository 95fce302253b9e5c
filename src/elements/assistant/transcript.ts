import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { ConversationState } from '../../assistant/conversation.js';
import type { Turn } from '../../assistant/turn.js';
import { assistantStrings } from '../../locales/en/assistant.js';
import { LocalizeController } from '../controllers/localize.js';
import { InternalElement } from '../element.js';
import { longTextStyles } from '../ui/long-text.js';
import { renderNote } from '../ui/notices.js';
import { repeat } from '../ui/repeat.js';
import { chatStyles } from './styles.js';
import { renderTurn } from './turn.js';

const NEAR_END = 24;
const RECENT_TURNS = 10;

/** The turns, in a box that follows the newest until the reader scrolls away or opens a fold. */
export class Transcript extends InternalElement {
  static override styles = [longTextStyles, chatStyles];

  static override properties: PropertyDeclarations = {
    state: { attribute: false },
    greeting: { attribute: false },
    hasResultView: { attribute: false },
  };

  declare state: ConversationState;
  declare greeting: unknown;
  declare hasResultView: boolean;

  private readonly localize = new LocalizeController(this, assistantStrings);
  private readonly observer = new ResizeObserver(() => this.follow());
  private box?: Element | null;
  private isPinned = true;
  private scrolledTo = 0;

  protected override render(): unknown {
    const { hasResultView, localize } = this;
    const { turns, droppedTurns: count } = this.state;
    const render = (turn: Turn, index: number) => {
      const isOld = index < turns.length - RECENT_TURNS;
      return guard(
        [turn, isOld, localize.value, hasResultView],
        () =>
          html`<div class="stack turn ${isOld ? 'old' : ''}">
            ${renderTurn(localize.value, turn, hasResultView)}
          </div>`,
      );
    };
    return html`<div
      part="transcript"
      role="group"
      tabindex="0"
      aria-label=${localize.t('assistantLabel')}
      @scroll=${this.onScroll}
      @fold=${() => (this.isPinned = false)}
    >
      <div class="stack" ${ref(this.observe)}>
        ${count ? renderNote(localize.t('assistantDropped', { count })) : this.greeting}
        ${repeat(turns, ({ id }) => id, render)}
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('state');
    const isNewTurn = before?.turns.at(-1)?.id !== this.state.turns.at(-1)?.id;
    if (before && (isNewTurn || (this.state.busy && !before.busy))) this.isPinned = true;
  }

  private follow(): void {
    const { box } = this;
    if (!box || !this.isPinned) return;
    box.scrollTop = box.scrollHeight;
    this.scrolledTo = box.scrollTop;
  }

  private readonly observe = (content?: Element) => {
    this.box = content?.parentElement;
    this.observer.disconnect();
    for (const each of [content, this.box]) if (each) this.observer.observe(each);
  };

  private readonly onScroll = ({ target }: Event) => {
    const { scrollTop, scrollHeight, clientHeight } = target as Element;
    // The content may have grown again since the box last followed it.
    this.isPinned =
      scrollHeight - scrollTop - clientHeight < NEAR_END ||
      (this.isPinned && scrollTop >= this.scrolledTo);
  };
}
