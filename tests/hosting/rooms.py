"""Using a room on a real server."""

from tests.hosting.server import wait_for


def gather(host, *others, **fields):
    """The path of a room that they are all in."""
    room = host.submit("/rooms/new/", **{"game": "bulls", "nickname": "host", **fields})
    for number, client in enumerate(others):
        client.submit(f"{room}join/", nickname=f"guest{number}")
    return room


def state(client, room):
    return client.get(f"{room}state.json").json()


def my_game(client, room):
    return wait_for(lambda: state(client, room)["my_game"], "the countdown")


def hear(socket, wanted):
    while not wanted(message := socket.receive()):
        pass
    return message
