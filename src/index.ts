import './elements/define.js';

// A page with no bundler has no other way to Lit, for a child element of its own.
export { LitElement, css, html, nothing } from 'lit';
export * from './elements.js';
