"""Plays a seat of an online match, by docs/protocol.md alone. It needs the package `websockets`.

python3 examples/online_bot.py LINK
"""

import asyncio
import json
import math
import random
import secrets
import sys
from typing import Any

import websockets


def choose_command(state: dict[str, Any]) -> Any:
    """Takes the first choice on offer, or hits the nearest ball that is on, hard and almost full."""
    if state["choices"]:
        return {"choose": state["choices"][0]}
    places = {ball["id"]: ball["pos"] for ball in state["balls"]}
    cue = places[state["cue_ball"]]
    # In a lag no ball is on, and the stroke goes up the table.
    targets = [places[name] for name in state["targets"]] or [[cue[0] + 1, cue[1]]]
    x, y = min(targets, key=lambda place: math.dist(place, cue))
    aim_deg = math.degrees(math.atan2(y - cue[1], x - cue[0])) + random.uniform(-0.5, 0.5)
    return {"strike": {"stroke": {"aim_deg": aim_deg, "speed": 5}}}


async def play(link: str) -> None:
    server, invitation = link.split("/#m1-")
    async with websockets.connect(server.replace("http", "ws", 1) + "/ws") as socket:
        await socket.send(json.dumps({"hello": {"version": 1, "secret": secrets.token_hex(16), "name": "Python"}}))
        await socket.send(json.dumps({"join": {"key": {"invitation": invitation}, "bot": True, "forfeits": True}}))
        async for text in socket:
            reply = json.loads(text)
            if "refused" in reply and reply["refused"]["code"] not in ("stale", "try-again"):
                sys.exit(reply["refused"]["message"])
            if "joined" in reply or "moved" in reply or "refused" in reply:
                await asyncio.sleep(0.1)  # This keeps it under the limit on requests.
                await socket.send(json.dumps("state"))
            elif "state" in reply:
                state = reply["state"]
                if state["over"]:
                    print(state["said"], "Frames:", *state["frames"])
                    return
                if state["frame_over"] or state["begun"] and state["to_act"] == state["seat"]:
                    command = "next-frame" if state["frame_over"] else choose_command(state)
                    await socket.send(json.dumps({"act": {"at": state["at"], "command": command}}))


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1]))
