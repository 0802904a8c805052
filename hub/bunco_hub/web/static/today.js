// The hub has no clock that it can trust, so the date and time come from this browser.
// Not a module, which runs last: on slow Wi-Fi her tap can come first.
"use strict";

(() => {
  const day = (hoursAgo = 0) =>
    new Date(Date.now() - (new Date().getTimezoneOffset() + 60 * hoursAgo) * 60000).toISOString().slice(0, 10);

  document.addEventListener("submit", ({ target }) => {
    for (const field of target.querySelectorAll("[data-today]")) field.value = day();
  }, true);

  // Tonight asks "resume or new" about a night from another day. An evening lasts until six.
  document.addEventListener("DOMContentLoaded", () => {
    const { night, date } = (document.getElementById("night") || { dataset: {} }).dataset;
    const resumed = document.cookie.includes(`bunco_resumed=${night}`);
    if (date && ![day(), day(6)].includes(date) && !resumed) location.replace("/hostess/nights");
  });

  document.cookie = `bunco_now=${Date.now()}; path=/; samesite=lax`;
  const cookie = `bunco_today=${day()}|${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const known = document.cookie.includes(cookie);
  document.cookie = `${cookie}; path=/; samesite=lax; max-age=86400`;
  // A browser that refuses the cookie must not reload for ever.
  if (location.pathname.startsWith("/club") && !known && document.cookie.includes(cookie)) location.reload();
})();
