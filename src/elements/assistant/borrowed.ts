import { html, type PropertyDeclarations } from 'lit';
import type { Run } from '../../store/run.js';
import { define } from '../element.js';
import { McpElement } from '../legacy/element.js';
import { PARTS } from '../parts.js';

const loadQuestions = () => import('../result-view/question.js');

/** Hosts the result view's pieces that are not elements of their own. */
class Borrowed extends McpElement {
  static override properties: PropertyDeclarations = { draw: { attribute: false } };
  declare draw: (host: McpElement) => unknown;

  protected watched(): unknown[] {
    return [];
  }

  protected renderContent(): unknown {
    return this.draw(this);
  }
}

define({ 'mcp-internal-borrowed': Borrowed });

const borrow = (draw: Borrowed['draw']): unknown =>
  html`<mcp-internal-borrowed exportparts=${PARTS} .draw=${draw}></mcp-internal-borrowed>`;

export const questions = (runs: Run[]) =>
  borrow((host) => host.need(loadQuestions)?.renderQuestions(host, runs));
