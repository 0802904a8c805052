// The hub has no clock that it can trust, so this browser notices that a night is from another
// day, and asks "resume or new". An evening lasts until six the next morning.
"use strict";

(() => {
  const { night, date } = document.getElementById("night").dataset;
  const local = Date.now() - new Date().getTimezoneOffset() * 60000;
  const tonight = [0, 6].map((hours) => new Date(local - hours * 3600000).toISOString().slice(0, 10));
  const resumed = document.cookie.includes(`bunco_resumed=${night}`);
  if (date && !tonight.includes(date) && !resumed) location.replace("/hostess/nights");
})();
