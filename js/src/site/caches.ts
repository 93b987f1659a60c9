// Where a site is kept for use offline. The page and its service worker are in the same folder.

export const FOLDER = new URL(".", location.href).href;
/** With a version after it, this names a cache. */
export const FAMILY = `kcwidget ${FOLDER} `;
