import { stringifyJson } from '../../../base/json.js';
import type { Run } from '../../../store/run.js';
import type { Store } from '../../../store/store.js';
import { copyButton } from '../../ui/copy-button.js';
import type { TranslateResult } from '../piece.js';

/** Copies a run as an entry of the examples file. */
export function copyExampleButton(t: TranslateResult, store: Store, run: Run): unknown {
  const text = async () => {
    const { exampleOf } = await import('../../../store/run-as-example.js');
    return stringifyJson(exampleOf(run, store.servers.of(run.entry)), 2);
  };
  return copyButton(text, { part: 'copy-example', label: t('copyExample'), showsLabel: true });
}
