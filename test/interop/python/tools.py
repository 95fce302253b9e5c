from enum import Enum
from typing import Annotated, Literal

from mcp.server.mcpserver import Context, Elicit, MCPServer, Resolve
from pydantic import BaseModel, Field

server = MCPServer("python-interop")


class Size(str, Enum):
    small = "small"
    large = "large"


class Line(BaseModel):
    item: str
    count: int = Field(ge=1)
    size: Size = Size.small


class Pickup(BaseModel):
    kind: Literal["pickup"]


class Courier(BaseModel):
    kind: Literal["courier"]
    street: str


class Order(BaseModel):
    lines: list[Line]
    delivery: Annotated[Pickup | Courier, Field(discriminator="kind")]
    note: str | None = "none given"


class Guest(BaseModel):
    name: str = "Ada"


@server.tool()
def add(a: int, b: int) -> int:
    """Adds two integers of any length."""
    return a + b


@server.tool()
def place_order(order: Order) -> Order:
    """Returns the order as Pydantic understood it."""
    return order


@server.tool()
def locate(region: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Region"})]) -> str:
    """Has its argument mirrored in a header."""
    return f"In {region}"


@server.tool()
async def chatty(ctx: Context) -> str:
    """Logs, though the server does not declare logging."""
    await ctx.info("Warming up")
    return "Said it"


def ask_guest() -> Elicit[Guest]:
    return Elicit("Who is it?", Guest)


@server.tool()
async def greet(guest: Annotated[Guest, Resolve(ask_guest)], ctx: Context) -> str:
    """Asks a question first."""
    await ctx.report_progress(1, 1)
    return f"Hello, {guest.name}"
