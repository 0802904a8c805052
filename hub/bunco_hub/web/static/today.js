// The hub has no clock that it can trust, so a form may ask for the browser's date.
// Not a module, which runs last: on slow Wi-Fi her tap can come first.
"use strict";

document.addEventListener("submit", ({ target }) => {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  for (const field of target.querySelectorAll("[data-today]")) field.value = today;
}, true);
