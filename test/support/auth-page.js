import { part } from './page.js';

/** Clicks a part, and returns the window that opens once it shows the provider's page. */
export async function openSignIn(page, name = 'sign-in') {
  const [popup] = await Promise.all([page.context().waitForEvent('page'), page.click(part(name))]);
  await popup.getByRole('button', { name: 'Allow' }).waitFor();
  return popup;
}

/** Answers the provider, after which the window must close by itself. */
export async function answer(popup, name = 'Allow') {
  const click = popup.getByRole('button', { name }).click();
  // The window may close before the click has settled.
  await Promise.all([popup.waitForEvent('close'), click.catch(() => {})]);
}

export const signIn = async (page) => answer(await openSignIn(page));
