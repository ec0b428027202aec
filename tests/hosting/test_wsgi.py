from puzzlesite.wsgi import application


def test_under_another_server_pages_are_served_and_a_socket_is_refused(transactional_db, rf):
    statuses = []
    for path in ("/", "/games/socket/"):
        environ = rf.get(path, headers={"Upgrade": "websocket", "Origin": "http://testserver"}).environ
        application(environ, lambda status, headers: statuses.append(status)).close()
    assert statuses == ["200 OK", "400 Bad Request"]
