// Each player's tile. The server sends the fields that have changed, or all of them after a reconnection.
// tiles.html has the same two limits.
const CROWD = 40;
const FEW = 12;

export class Tiles {
  constructor(list) {
    this.list = list;
    this.bySeat = new Map(Array.from(list.children, (element) => [element.dataset.seat, { element }]));
  }

  /** `changes` has the fields by seat, or null for a seat that is gone. If it is `whole`, it names every seat. */
  update(changes, whole) {
    const { list, bySeat } = this;
    for (const [seat, { element }] of bySeat) {
      if (whole ? seat in changes : changes[seat] !== null) continue;
      element.remove();
      bySeat.delete(seat);
    }
    for (const [seat, fields] of Object.entries(changes)) {
      if (fields) draw(Object.assign(bySeat.get(seat) ?? this.add(seat), fields));
    }
    list.classList.toggle("crowd", bySeat.size > CROWD);
    list.classList.toggle("few", bySeat.size <= FEW);
  }

  add(seat) {
    const element = document.getElementById("room-tile").content.firstElementChild.cloneNode(true);
    element.dataset.seat = seat;
    if (seat === this.list.dataset.own) element.setAttribute("aria-current", "true");
    this.list.append(element);
    this.bySeat.set(seat, { element });
    return this.bySeat.get(seat);
  }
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
