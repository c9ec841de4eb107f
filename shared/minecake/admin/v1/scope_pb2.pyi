from google.protobuf import descriptor_pb2 as _descriptor_pb2
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from typing import ClassVar as _ClassVar

DESCRIPTOR: _descriptor.FileDescriptor

class Scope(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCOPE_UNSPECIFIED: _ClassVar[Scope]
    SCOPE_READ: _ClassVar[Scope]
    SCOPE_PLAYERS: _ClassVar[Scope]
    SCOPE_EVENTS: _ClassVar[Scope]
    SCOPE_DATA: _ClassVar[Scope]
    SCOPE_CONFIG: _ClassVar[Scope]
    SCOPE_ACCESS: _ClassVar[Scope]
    SCOPE_GRANTS: _ClassVar[Scope]
    SCOPE_REFUNDS: _ClassVar[Scope]
    SCOPE_VAULT: _ClassVar[Scope]
SCOPE_UNSPECIFIED: Scope
SCOPE_READ: Scope
SCOPE_PLAYERS: Scope
SCOPE_EVENTS: Scope
SCOPE_DATA: Scope
SCOPE_CONFIG: Scope
SCOPE_ACCESS: Scope
SCOPE_GRANTS: Scope
SCOPE_REFUNDS: Scope
SCOPE_VAULT: Scope
SCOPE_FIELD_NUMBER: _ClassVar[int]
scope: _descriptor.FieldDescriptor
