// Each player's tile. The server sends the fields that have changed, or all of them after a gap.
const list = document.getElementById("room-tiles");
const shown = new Map(Array.from(list?.children ?? [], (element) => [element.dataset.seat, { element }]));

export function showTiles(changes, whole) {
  if (!list) return;
  for (const [seat, { element }] of shown) {
    if (whole ? seat in changes : changes[seat] !== null) continue;
    element.remove();
    shown.delete(seat);
  }
  for (const [seat, fields] of Object.entries(changes)) {
    if (fields) draw(Object.assign(shown.get(seat) ?? add(seat), fields));
  }
  list.classList.toggle("crowd", shown.size > 40);
  list.classList.toggle("few", shown.size <= 12);
}

function add(seat) {
  const element = document.getElementById("room-tile").content.firstElementChild.cloneNode(true);
  element.dataset.seat = seat;
  if (seat === list.dataset.own) element.setAttribute("aria-current", "true");
  list.append(element);
  shown.set(seat, { element });
  return shown.get(seat);
}

function draw({ element, name, tag, status, note, percent }) {
  const texts = [name, tag, note || `${percent}%`];
  texts.forEach((text, index) => {
    // Rewriting the same words would lose a screen reader's place.
    if (element.children[index].textContent !== text) element.children[index].textContent = text;
  });
  element.dataset.status = status;
  element.lastElementChild.value = percent;
  element.style.setProperty("--place", -percent);
}
