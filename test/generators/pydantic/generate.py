"""Prints a tool list whose input schemas come from Pydantic."""
import json
from datetime import date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from typing import Annotated, Literal, Optional, Union
from uuid import UUID

from pydantic import BaseModel, Field, SecretStr


class Size(str, Enum):
    small = "small"
    large = "large"


class Parcel(BaseModel):
    size: Size
    weight: float = Field(gt=0)


class Plane(BaseModel):
    mode: Literal["plane"]
    seat: str


class Train(BaseModel):
    mode: Literal["train"]
    coach: int


class Ship(BaseModel):
    id: UUID
    day: date
    parcels: list[Parcel] = Field(min_length=1)
    transport: Annotated[Union[Plane, Train], Field(discriminator="mode")]
    note: Optional[str] = None
    tags: set[str] = set()
    counts: dict[Size, int] = {}
    position: Optional[tuple[float, float]] = None
    price: Optional[Decimal] = None
    deadline: Optional[datetime] = None
    wait: Optional[timedelta] = None
    pin: Optional[SecretStr] = None


class Folder(BaseModel):
    name: str
    children: list["Folder"] = []


tools = [{"name": m.__name__.lower(), "inputSchema": m.model_json_schema()} for m in (Ship, Folder)]
print(json.dumps({"tools": tools}))
