// The script of the page that `serve` shows. No other page loads anything of this folder.
import { ContextProvider } from '@lit/context';
import { html } from 'lit';
import { translationFor } from '../../locales/index.js';
import { keepOutput, readKeptOutput } from '../../store/serve/kept-output.js';
import { ServeLink } from '../../store/serve/link.js';
import '../define.js';
import { runFooterContext } from '../result-view/runs/footer.js';
import './run-footer.js';
import { Toolbar } from './toolbar.js';

// The token is in the fragment, which a browser sends to nobody and keeps across a reload.
let shownToken = new URLSearchParams(location.hash.slice(1)).get('token') ?? '';
const link = new ServeLink(shownToken, readKeptOutput());
const playground = document.querySelector('mcp-playground');
const alert = document.querySelector<HTMLElement>('[role=alert]');
if (!playground || !alert) throw new Error('This is not the page of mcp-playground serve.');

if (translationFor(navigator.language)) playground.lang = navigator.language;
playground.headers = link.headers;
playground.fetch = link.fetch;
playground.append(Object.assign(new Toolbar(), { link }));
new ContextProvider(playground, {
  context: runFooterContext,
  initialValue: (run) =>
    html`<mcp-internal-run-footer .run=${run} .link=${link}></mcp-internal-run-footer>`,
});

link.subscribe(() => {
  const { token, trouble, setup } = link.state;
  if (token !== shownToken) history.replaceState(null, '', `#token=${(shownToken = token)}`);
  alert.hidden = trouble !== 'refused';
  if (!alert.hidden && !setup) playground.remove();
});
addEventListener('pagehide', () => keepOutput(link.state.lines));
addEventListener('hashchange', () => location.reload());
