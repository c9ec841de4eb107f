from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Reason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_UNSPECIFIED: _ClassVar[Reason]
    REASON_UNAVAILABLE: _ClassVar[Reason]
    REASON_UNAUTHENTICATED: _ClassVar[Reason]
    REASON_MALFORMED: _ClassVar[Reason]
    REASON_TOO_LARGE: _ClassVar[Reason]
    REASON_UNKNOWN_METHOD: _ClassVar[Reason]
    REASON_ID_REUSED: _ClassVar[Reason]
    REASON_STALE_SESSION: _ClassVar[Reason]
    REASON_FORBIDDEN: _ClassVar[Reason]
    REASON_BANNED: _ClassVar[Reason]
    REASON_UNKNOWN_COMMAND: _ClassVar[Reason]
    REASON_BAD_USAGE: _ClassVar[Reason]
    REASON_UNKNOWN_PLAYER: _ClassVar[Reason]
    REASON_UNKNOWN_WORLD: _ClassVar[Reason]
    REASON_UNKNOWN_ITEM: _ClassVar[Reason]
    REASON_UNKNOWN_CURRENCY: _ClassVar[Reason]
    REASON_INVALID_AMOUNT: _ClassVar[Reason]
    REASON_AMBIGUOUS_AMOUNT: _ClassVar[Reason]
    REASON_INVALID_CONFIG: _ClassVar[Reason]
    REASON_UNKNOWN_GANG: _ClassVar[Reason]
    REASON_INVALID_NAME: _ClassVar[Reason]
    REASON_INVALID_COMPOSITION: _ClassVar[Reason]
    REASON_NOT_ENOUGH: _ClassVar[Reason]
    REASON_BALANCE_FULL: _ClassVar[Reason]
    REASON_FROZEN: _ClassVar[Reason]
    REASON_SELF_PAYMENT: _ClassVar[Reason]
    REASON_NOT_PAYABLE: _ClassVar[Reason]
    REASON_NOTHING_TO_SELL: _ClassVar[Reason]
    REASON_NOT_CRAFTABLE: _ClassVar[Reason]
    REASON_RANK_TOO_LOW: _ClassVar[Reason]
    REASON_TOP_RANK: _ClassVar[Reason]
    REASON_NOT_POSSIBLE: _ClassVar[Reason]
    REASON_NOT_EDIBLE: _ClassVar[Reason]
    REASON_GONE: _ClassVar[Reason]
    REASON_TOO_MANY: _ClassVar[Reason]
    REASON_CONFLICT: _ClassVar[Reason]
    REASON_SWITCHED_OFF: _ClassVar[Reason]
    REASON_ALREADY: _ClassVar[Reason]
    REASON_UNCONFIRMED: _ClassVar[Reason]
    REASON_NAME_TAKEN: _ClassVar[Reason]
    REASON_OUT_OF_SEASON: _ClassVar[Reason]
    REASON_BOUND: _ClassVar[Reason]
    REASON_BATCH_EXPIRED: _ClassVar[Reason]
    REASON_CLOCK_SKEW: _ClassVar[Reason]
    REASON_NOT_IN_WORLD: _ClassVar[Reason]
    REASON_STALE_EPOCH: _ClassVar[Reason]
    REASON_INVALID_ANGLE: _ClassVar[Reason]
    REASON_OUT_OF_REACH: _ClassVar[Reason]
    REASON_TOO_FAST: _ClassVar[Reason]
    REASON_IMPLAUSIBLE: _ClassVar[Reason]
REASON_UNSPECIFIED: Reason
REASON_UNAVAILABLE: Reason
REASON_UNAUTHENTICATED: Reason
REASON_MALFORMED: Reason
REASON_TOO_LARGE: Reason
REASON_UNKNOWN_METHOD: Reason
REASON_ID_REUSED: Reason
REASON_STALE_SESSION: Reason
REASON_FORBIDDEN: Reason
REASON_BANNED: Reason
REASON_UNKNOWN_COMMAND: Reason
REASON_BAD_USAGE: Reason
REASON_UNKNOWN_PLAYER: Reason
REASON_UNKNOWN_WORLD: Reason
REASON_UNKNOWN_ITEM: Reason
REASON_UNKNOWN_CURRENCY: Reason
REASON_INVALID_AMOUNT: Reason
REASON_AMBIGUOUS_AMOUNT: Reason
REASON_INVALID_CONFIG: Reason
REASON_UNKNOWN_GANG: Reason
REASON_INVALID_NAME: Reason
REASON_INVALID_COMPOSITION: Reason
REASON_NOT_ENOUGH: Reason
REASON_BALANCE_FULL: Reason
REASON_FROZEN: Reason
REASON_SELF_PAYMENT: Reason
REASON_NOT_PAYABLE: Reason
REASON_NOTHING_TO_SELL: Reason
REASON_NOT_CRAFTABLE: Reason
REASON_RANK_TOO_LOW: Reason
REASON_TOP_RANK: Reason
REASON_NOT_POSSIBLE: Reason
REASON_NOT_EDIBLE: Reason
REASON_GONE: Reason
REASON_TOO_MANY: Reason
REASON_CONFLICT: Reason
REASON_SWITCHED_OFF: Reason
REASON_ALREADY: Reason
REASON_UNCONFIRMED: Reason
REASON_NAME_TAKEN: Reason
REASON_OUT_OF_SEASON: Reason
REASON_BOUND: Reason
REASON_BATCH_EXPIRED: Reason
REASON_CLOCK_SKEW: Reason
REASON_NOT_IN_WORLD: Reason
REASON_STALE_EPOCH: Reason
REASON_INVALID_ANGLE: Reason
REASON_OUT_OF_REACH: Reason
REASON_TOO_FAST: Reason
REASON_IMPLAUSIBLE: Reason

class Refusal(_message.Message):
    __slots__ = ("reason", "text", "message", "faults")
    REASON_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    reason: Reason
    text: str
    message: str
    faults: _containers.RepeatedCompositeFieldContainer[Fault]
    def __init__(self, reason: _Optional[_Union[Reason, str]] = ..., text: _Optional[str] = ..., message: _Optional[str] = ..., faults: _Optional[_Iterable[_Union[Fault, _Mapping]]] = ...) -> None: ...

class Fault(_message.Message):
    __slots__ = ("field", "cause", "code", "arguments", "texts", "file", "line", "key")
    class ArgumentsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class TextsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    FIELD_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    field: str
    cause: str
    code: str
    arguments: _containers.ScalarMap[str, str]
    texts: _containers.ScalarMap[str, str]
    file: str
    line: int
    key: str
    def __init__(self, field: _Optional[str] = ..., cause: _Optional[str] = ..., code: _Optional[str] = ..., arguments: _Optional[_Mapping[str, str]] = ..., texts: _Optional[_Mapping[str, str]] = ..., file: _Optional[str] = ..., line: _Optional[int] = ..., key: _Optional[str] = ...) -> None: ...
