// The hub has no clock that it can trust, so this browser notices that a night is left from
// another day, and asks "resume or new". An evening lasts until six the next morning.
"use strict";

(() => {
  const { night, date } = document.getElementById("night").dataset;
  const then = new Date(Date.now() - 6 * 3600000);
  const evening = new Date(then - then.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const resumed = document.cookie.includes(`bunco_resumed=${night}`);
  if (date && date < evening && !resumed) location.replace("/hostess/nights");
})();
