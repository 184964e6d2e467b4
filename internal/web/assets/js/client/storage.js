// What the browser keeps. It may refuse to, and then the page merely forgets.

/** @param {() => Storage} storage */
const textsIn = (storage) => ({
  /** @param {string} name */
  get(name) {
    try {
      return storage().getItem(`puzzled:${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  },

  /**
   * @param {string} name
   * @param {string | undefined} text
   */
  set(name, text) {
    try {
      if (text === undefined) storage().removeItem(`puzzled:${name}`);
      else storage().setItem(`puzzled:${name}`, text);
    } catch {
      // It is full, or forbidden.
    }
  },
});

export const browserStorage = textsIn(() => localStorage);
/** It outlives a reload, and other tabs do not see it. */
export const tabStorage = textsIn(() => sessionStorage);
