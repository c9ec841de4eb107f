from minecake.v1 import reply_pb2 as _reply_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetPetsRequest(_message.Message):
    __slots__ = ("session",)
    SESSION_FIELD_NUMBER: _ClassVar[int]
    session: int
    def __init__(self, session: _Optional[int] = ...) -> None: ...

class GetPetsResponse(_message.Message):
    __slots__ = ("pets",)
    PETS_FIELD_NUMBER: _ClassVar[int]
    pets: _containers.RepeatedCompositeFieldContainer[Pet]
    def __init__(self, pets: _Optional[_Iterable[_Union[Pet, _Mapping]]] = ...) -> None: ...

class Pet(_message.Message):
    __slots__ = ("key", "level", "blocks", "active")
    KEY_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    BLOCKS_FIELD_NUMBER: _ClassVar[int]
    ACTIVE_FIELD_NUMBER: _ClassVar[int]
    key: str
    level: int
    blocks: int
    active: bool
    def __init__(self, key: _Optional[str] = ..., level: _Optional[int] = ..., blocks: _Optional[int] = ..., active: _Optional[bool] = ...) -> None: ...

class ChoosePetRequest(_message.Message):
    __slots__ = ("request_id", "session", "pet")
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PET_FIELD_NUMBER: _ClassVar[int]
    request_id: str
    session: int
    pet: str
    def __init__(self, request_id: _Optional[str] = ..., session: _Optional[int] = ..., pet: _Optional[str] = ...) -> None: ...

class ChoosePetResponse(_message.Message):
    __slots__ = ("reply",)
    REPLY_FIELD_NUMBER: _ClassVar[int]
    reply: _reply_pb2.Reply
    def __init__(self, reply: _Optional[_Union[_reply_pb2.Reply, _Mapping]] = ...) -> None: ...
