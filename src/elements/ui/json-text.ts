import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import { isLongerThan } from '../../base/json-length.js';
import { PIECE, stringifyInSlices } from '../../base/json-slices.js';
import { stringifyJson } from '../../base/json.js';

/** Draws a value's indented JSON. While a long one is being written, a box as tall stands in. */
export const renderAsJson = (value: unknown, render: (text: string) => unknown): unknown =>
  isLongerThan(PIECE, value)
    ? until(
        stringifyInSlices(value).then(render),
        html`<div class="skeleton" part="skeleton" .style=${'height:26em'}></div>`,
      )
    : render(stringifyJson(value, 2));
