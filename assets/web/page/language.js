// The loader's words, and the buttons that choose a language before the game has arrived.
"use strict";

// savedLanguage returns the one in the game's settings, if the browser keeps any.
function savedLanguage() {
  try {
    return localStorage.getItem("wilco/settings.toml")?.match(/^language *= *"(.*?)"/m)?.[1];
  } catch {
    return undefined;
  }
}

// language makes the same choice as the game will: that of the address, of the settings, or of the browser.
function language() {
  const asked = [location.hash.slice(1), location.search].map(part => new URLSearchParams(part).get("lang"));
  const wanted = [...asked, savedLanguage(), ...navigator.languages].map(tag => tag?.toLowerCase().split(/[-_]/)[0]);
  return wanted.find(tag => Object.hasOwn(built.catalogue, tag)) ?? "en";
}

// say words a message of the catalogue. The build copies the loader's messages into built.js.
const say = (key, values) => built.catalogue[language()][key].replace(/\{\{\.(\w+)\}\}/g, (_, name) => values[name]);

// offerLanguages fills an element with a button for each language. The choice goes into the address, where the game finds it.
function offerLanguages(nav, changed) {
  document.documentElement.lang = language();
  nav.replaceChildren(...Object.keys(built.catalogue).map(tag => {
    const button = Object.assign(document.createElement("button"), { lang: tag, textContent: built.catalogue[tag]["loader.language"] });
    button.setAttribute("aria-pressed", tag === language());
    button.onclick = () => {
      const address = new URL(location);
      address.searchParams.set("lang", tag);
      history.replaceState(null, "", address);
      offerLanguages(nav, changed);
      changed();
    };
    return button;
  }));
}
