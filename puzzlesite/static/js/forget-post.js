// For a page that answers a form. The browser keeps the form's fields in its history, where the next person at this
// computer could send them again with Back. Replacing the history entry turns it into a plain visit.
history.replaceState(null, "", location.href);
