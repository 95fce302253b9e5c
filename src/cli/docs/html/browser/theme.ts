import { readPreference, savePreference } from './preferences.js';

const { dataset } = document.documentElement;
const system = matchMedia('(prefers-color-scheme: dark)');
const isDark = () => (dataset.theme ? dataset.theme === 'dark' : system.matches);

export function applyTheme(): void {
  dataset.theme = readPreference('theme') ?? '';
}

export function enableThemeButton(): void {
  const button = document.querySelector('#theme');
  const reflect = () => button?.setAttribute('aria-pressed', String(isDark()));
  button?.addEventListener('click', () => {
    const wantsDark = !isDark();
    // Choosing what the system has goes back to following it.
    dataset.theme = wantsDark === system.matches ? '' : wantsDark ? 'dark' : 'light';
    savePreference('theme', dataset.theme);
    reflect();
  });
  system.addEventListener('change', reflect);
  // Back can bring up a page as it was left, before the choice changed.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) applyTheme();
    reflect();
  });
  reflect();
}
