// Values that outlive a page load. Where storage is switched off or full, nothing is remembered.

function storageNamed(name) {
  return {
    get(key) {
      try {
        return JSON.parse(window[name].getItem(key));
      } catch {
        return null;
      }
    },

    /** A null value removes the key. Returns whether it worked. */
    set(key, value) {
      try {
        if (value === null) window[name].removeItem(key);
        else window[name].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const tabStorage = storageNamed("sessionStorage");
export const browserStorage = storageNamed("localStorage");
