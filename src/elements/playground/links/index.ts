export { followAnchors } from './anchors.js';
export { pageAddress } from './page-address.js';
export { followShareLinks, linkFor } from './share-link.js';
