import type { McpUiHostContext, McpUiStyles } from '../../vendor/apps-bridge.js';
import { languageOf } from '../controllers/localize.js';

/** How the page looks around an app. `swatch` wears the tokens, so the browser resolves them. */
export function contextOf(frame: Element, swatch: Element): McpUiHostContext {
  const style = getComputedStyle(swatch);
  const variables: Partial<McpUiStyles> = {
    '--color-background-primary': style.backgroundColor,
    '--color-background-secondary': style.borderTopColor,
    '--color-text-primary': style.color,
    '--color-text-secondary': style.borderBottomColor,
    '--color-border-primary': style.borderLeftColor,
    '--font-sans': style.fontFamily,
    '--font-mono': style.getPropertyValue('--_mono'),
  };
  return {
    theme: style.outlineColor === 'rgb(0, 0, 0)' ? 'dark' : 'light',
    styles: { variables: variables as McpUiStyles },
    locale: languageOf(frame) || navigator.language,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    platform: 'web',
    displayMode: 'inline',
    availableDisplayModes: ['inline'],
    containerDimensions: {
      width: frame.clientWidth,
      maxHeight: parseFloat(getComputedStyle(frame).maxHeight) || undefined,
    },
  };
}
