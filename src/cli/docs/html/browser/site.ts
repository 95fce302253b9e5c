// The generated site's one script. A page reads without it, and it also runs from file://.
import { addCopyButtons, fillInHost, rememberTabs, revealTarget, showCurrentLink } from './page.js';
import { enableSearch } from './search-dialog.js';
import './styles/base.css';
import './styles/contract.css';
import './styles/examples.css';
import './styles/frame.css';
import scriptedStyles from './styles/scripted.css?inline';
import { applyTheme, enableThemeButton } from './theme.js';

const script = document.currentScript as HTMLScriptElement;
const root = new URL('../', script.src);

function enhance(): void {
  // Unlike a style element, this is allowed under `style-src 'self'`.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(scriptedStyles);
  document.adoptedStyleSheets.push(sheet);
  enableThemeButton();
  enableSearch(root);
  fillInHost(root);
  addCopyButtons();
  rememberTabs();
  showCurrentLink();
  revealTarget();
  addEventListener('hashchange', revealTarget);
  // A browser refuses the playground's modules from file://.
  document.querySelector('#try')?.classList.toggle('unavailable', root.protocol === 'file:');
}

applyTheme();
if (document.readyState === 'loading') addEventListener('DOMContentLoaded', enhance);
else enhance();
