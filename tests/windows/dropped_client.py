"""Run on Windows: serves one client on the site's event loop, after an accept has failed as it does for a reset."""

import asyncio

from puzzlesite.server.serving import configuration

real_accept = asyncio.IocpProactor.accept


def fail_once(proactor, listener):
    asyncio.IocpProactor.accept = real_accept
    failure = asyncio.get_running_loop().create_future()
    failure.set_exception(OSError(None, "The specified network name is no longer available", None, 64))
    return failure


async def main():
    asyncio.IocpProactor.accept = fail_once
    async with await asyncio.start_server(greet, "127.0.0.1", 0) as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        print((await reader.read()).decode())
        writer.close()


def greet(reader, writer):
    writer.write(b"Still serving")
    writer.close()


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=configuration(object).get_loop_factory()) as runner:
        runner.run(main())
