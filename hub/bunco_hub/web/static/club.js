// The hub has no clock that it can trust, so the club's pages take the date from this browser.
"use strict";

(() => {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const cookie = `bunco_today=${today}|${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const known = document.cookie.includes(cookie);
  document.cookie = `${cookie}; path=/club; samesite=lax; max-age=86400`;
  // A browser that refuses the cookie must not reload for ever.
  if (!known && document.cookie.includes(cookie)) location.reload();
})();
